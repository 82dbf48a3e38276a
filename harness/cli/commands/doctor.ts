import { findRoot, openContest } from "../../contest/contest.ts";
import { type Diagnosis, doctor, type Health } from "../../operations/doctor.ts";
import { command, flag, sandboxOption } from "../command.ts";
import { withProgress } from "../progress.ts";
import { tableText } from "../table.ts";
import { EXIT, print, printJson } from "../terminal.ts";

/** The languages that were not looked at closely take a line for each kind, however many they are. */
function summaryOf(label: string, languages: Health[]): string[] {
  const ids = languages.map(({ id }) => id).join(" ");
  return ids ? [`${label}\n${ids.replace(/(.{1,76})( |$)/g, "  $1\n").trimEnd()}`] : [];
}

async function diagnosisText({ sandbox, languages }: Diagnosis): Promise<string> {
  const hasRow = ({ needed, version, problem }: Health) => needed || version || problem;
  const neededFirst = languages.filter(hasRow).sort((a, b) => Number(b.needed) - Number(a.needed));
  const rows = [
    [
      "sandbox",
      sandbox.ok ? "ok" : sandbox.problem ? "broken" : "off",
      sandbox.kind ?? null,
      null,
      sandbox.problem ?? null,
    ],
    ...neededFirst.map(({ id, status, version, needed, pin, problem }) => {
      const need = pin === undefined ? (needed ? "yes" : null) : `pinned to ${pin}`;
      return [id, status, version ?? null, need, problem ?? null];
    }),
  ].map((cells) => ({ cells }));
  const others = (status: Health["status"]) =>
    languages.filter((each) => !hasRow(each) && each.status === status);
  return [
    await tableText({ columns: ["part", "status", "version", "needed", "problem"], rows }),
    ...summaryOf("Found, and not needed (golf doctor --all tests them):", others("untested")),
    ...summaryOf("Missing, and not needed (golf install ID gets one, or says how):", others("missing")),
  ].join("\n\n");
}

export default command(
  "doctor [languages..]",
  "Test the sandbox and the languages, and say how to fix what fails",
  (parser) =>
    parser
      .positional("languages", { type: "string", array: true })
      .options({ all: flag("Test every language that is found"), sandbox: sandboxOption("auto") }),
  async (args) => {
    const root = args.root ?? findRoot();
    const contest = root === undefined ? undefined : openContest(root, { readOnly: true });
    const diagnosis = await withProgress("Running the self-tests", (setLine) =>
      doctor(contest, args.sandbox, {
        ...args,
        onProgress: (done, total) => setLine(() => `Running the self-tests: ${done} of ${total} languages`),
      }),
    );
    if (args.json) printJson(diagnosis);
    else print(await diagnosisText(diagnosis));
    return diagnosis.ok ? EXIT.fine : EXIT.failed;
  },
);
