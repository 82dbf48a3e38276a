import { openContest } from "../../contest/contest.ts";
import { IMPORT_FORMATS, importChallenge } from "../../operations/import.ts";
import { grouped, plural } from "../../text/phrases.ts";
import { visibleLine } from "../../text/visible.ts";
import { command, required, text } from "../command.ts";
import { print, printJson } from "../terminal.ts";

export default command(
  "import <format> <path>",
  "Make a challenge from another format",
  (parser) =>
    parser
      .positional("format", { choices: IMPORT_FORMATS, demandOption: true })
      .positional("path", required("A problem package's folder, a canonical-data.json or an ARC task file"))
      .options({
        id: { ...text("The new challenge's id"), demandOption: true },
        property: text("For exercism: take only this property, as one function"),
      }),
  async (args) => {
    const report = await importChallenge(openContest(args.root), args);
    if (args.json) return printJson(report);
    const { id, title, signatures, cases, hidden, notCarried } = report;
    const lines = [
      `Imported "${title}" as challenges/${id}, with ${plural(cases, "visible case")} and ${grouped(hidden)} hidden.`,
      ...signatures.map((line) => `  ${line}`),
      ...(notCarried.length > 0 ? ["Not carried over:", ...notCarried.map((line) => `  ${line}`)] : []),
    ];
    print(lines.map(visibleLine).join("\n"));
  },
);
