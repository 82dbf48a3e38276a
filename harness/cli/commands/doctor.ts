import { findRoot, openContest } from "../../contest/contest.ts";
import { doctor } from "../../operations/doctor.ts";
import { command, sandboxOption } from "../command.ts";
import { withProgress } from "../progress.ts";
import { tableText } from "../table.ts";
import { EXIT, print, printJson } from "../terminal.ts";

export default command(
  "doctor",
  "Test the sandbox and each language, and say how to fix what fails",
  (parser) => parser.options({ sandbox: sandboxOption("auto") }),
  async (args) => {
    const root = args.root ?? findRoot();
    const contest = root === undefined ? undefined : openContest(root, { readOnly: true });
    const diagnosis = await withProgress("Running the self-tests", () => doctor(contest, args.sandbox));
    const { sandbox, languages } = diagnosis;
    const rows = [
      ["sandbox", sandbox.ok ? "ok" : sandbox.problem ? "broken" : "off", null, sandbox.problem ?? null],
      ...languages.map(({ id, status, version, problem }) => [id, status, version ?? null, problem ?? null]),
    ].map((cells) => ({ cells }));
    if (args.json) printJson(diagnosis);
    else print(await tableText({ columns: ["part", "status", "version", "problem"], rows }));
    return diagnosis.ok ? EXIT.fine : EXIT.failed;
  },
);
