import { openContest } from "../../contest/contest.ts";
import { InputError } from "../../errors.ts";
import { IMPORT_FORMATS } from "../../importers/formats.ts";
import { type ImportReport, importChallenge } from "../../operations/import.ts";
import { type ImportAllReport, importAll } from "../../operations/import-all.ts";
import { grouped, plural } from "../../text/phrases.ts";
import { command, flag, required, sandboxOption, text } from "../command.ts";
import { draftNote, withDraft } from "../draft-note.ts";
import { withProgress } from "../progress.ts";
import { printJson, printLines } from "../terminal.ts";

const section = (title: string, lines: string[]) =>
  lines.length > 0 ? [title, ...lines.map((line) => `  ${line}`)] : [];

function linesOf(report: ImportReport & { draft: boolean }): string[] {
  const { id, title, signatures, cases, hidden, notCarried, warnings } = report;
  return [
    ...section(
      `Imported "${title}" as challenges/${id}, with ${plural(cases, "visible case")} and ${grouped(hidden)} hidden.`,
      signatures,
    ),
    ...section("Not carried over:", notCarried),
    ...section("Mend before you use it:", warnings),
    ...draftNote(report),
  ];
}

function summaryOf({ imported, failed, left = [] }: ImportAllReport): string[] {
  const group = (reports: ImportReport[], what: string) =>
    reports.length > 0
      ? [`${grouped(reports.length)} ${what}: ${reports.map(({ id }) => id).join(", ")}`]
      : [];
  const partial = imported.filter(({ casesLeftOut }) => casesLeftOut > 0);
  const total = imported.length + failed.length + left.length;
  return [
    ...section(
      "Left out:",
      left.map(({ id, title, reason }) => `${title} (${id}): ${reason}.`),
    ),
    ...section(
      "Not imported:",
      failed.map(({ path, error }) => (error.startsWith(path) ? error : `${path}: ${error}`)),
    ),
    ...section(`Imported ${grouped(imported.length)} of ${grouped(total)}.`, [
      `${grouped(imported.length - partial.length)} with every case`,
      ...group(partial, "with cases left out"),
      ...group(
        imported.filter(({ warnings }) => warnings.length > 0),
        "to mend before use",
      ),
      ...(left.length > 0 ? [`${grouped(left.length)} left out, for the reasons above`] : []),
    ]),
  ];
}

export default command(
  "import <format> <path>",
  "Make a challenge from another format",
  (parser) =>
    parser
      .positional("format", { choices: IMPORT_FORMATS, demandOption: true })
      .positional(
        "path",
        required("A problem package or its zip file, an exercise, an ARC task file, or a clone of code.golf"),
      )
      .options({
        id: text("The new challenge's id; by default the source's own name"),
        all: flag("Import every source under this folder"),
        property: text("For exercism: take only this property, as one function"),
        hole: text("For code.golf: the hole to take, such as fizz-buzz"),
        sandbox: sandboxOption("required"),
      }),
  async (args) => {
    const contest = openContest(args.root);
    if (!args.all) {
      const report = withDraft(
        contest,
        await withProgress("Importing", () => importChallenge(contest, args)),
      );
      return args.json ? printJson(report) : printLines(linesOf(report));
    }
    const single = (["id", "property", "hole"] as const).find((key) => args[key] !== undefined);
    if (single) throw new InputError(`--${single} is for one source, and --all takes many. Leave one out.`);
    const report = await withProgress("Importing", (setLine) =>
      importAll(contest, { ...args, onProgress: (path) => setLine(() => `Importing ${path}`) }),
    );
    const imported = report.imported.map((each) => withDraft(contest, each));
    if (args.json) printJson({ ...report, imported });
    else printLines([...imported.flatMap(linesOf), ...summaryOf(report)]);
    return report.failed.length > 0 ? 2 : 0;
  },
);
