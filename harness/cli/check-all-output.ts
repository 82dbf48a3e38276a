import { relative } from "node:path";
import type { Contest } from "../contest/contest.ts";
import { InputError } from "../errors.ts";
import type { SkippedFile } from "../operations/answer-files.ts";
import { type CheckAllRequest, checkAll, type FileReport } from "../operations/check-all.ts";
import { alternativeSentence } from "../present/report-wording.ts";
import { type Table, withScores } from "../present/table.ts";
import { clip, grouped, plural, withoutLabel } from "../text/phrases.ts";
import { withProgress } from "./progress.ts";
import { tableText } from "./table.ts";
import { EXIT, print, printJson, printLines, warnAll } from "./terminal.ts";

const MAX_PROBLEM = 70;

function problemOf(report: FileReport): string {
  if ("error" in report) return "";
  if (report.alternative) return alternativeSentence(report.alternative);
  return clip(report.failure?.message.split("\n")[0] ?? "", MAX_PROBLEM);
}

const verdictOf = (report: FileReport) =>
  "error" in report ? (report.refused ? "refused" : "not judged") : report.verdict;

function tableOf(reports: FileReport[], folder: string): Table {
  const rows = reports.map((report) => {
    const { language = null, bytes = null, chars = null } = "error" in report ? {} : report;
    const file = relative(folder, report.file);
    return { cells: [verdictOf(report), report.challenge, language, bytes, chars, file, problemOf(report)] };
  });
  const columns = ["verdict", "challenge", "language", "bytes>", "chars>", "file", "problem"];
  return withScores(
    { columns, rows },
    reports.map((report) => ("error" in report ? {} : report)),
  );
}

/** Each reason once, with its files under it. */
function byReason(title: string, files: SkippedFile[], folder: string): string[] {
  return [...new Set(files.map(({ reason }) => reason))].flatMap((reason) => [
    `${title}: ${reason.replace(/\.?$/, ".")}`,
    ...files.filter((each) => each.reason === reason).map(({ file }) => `  ${relative(folder, file)}`),
  ]);
}

function summaryOf(reports: FileReport[], skipped: SkippedFile[]): string {
  const verdicts = reports.map(verdictOf);
  const count = (wanted: string) => verdicts.filter((verdict) => verdict === wanted).length;
  const others = [...new Set(verdicts)]
    .filter((verdict) => verdict !== "pass")
    .map((verdict) => `${grouped(count(verdict))} ${verdict}`);
  const parts = [
    `${grouped(count("pass"))} of ${plural(reports.length, "answer")} passed`,
    others.join(", "),
    skipped.length > 0 && `${plural(skipped.length, "file")} skipped`,
  ];
  return `${parts.filter(Boolean).join("; ")}.`;
}

/** `golf check --all`. Gives the exit status. */
export async function checkAllAndPrint(contest: Contest, args: CheckAllRequest & { json?: boolean }) {
  const { folder } = args;
  const { reports, skipped } = await withProgress("Looking for answers", (setLine) =>
    checkAll(contest, {
      ...args,
      onProgress: (file, done, total) =>
        setLine(() => `Judged ${grouped(done)} of ${grouped(total)}: ${relative(folder, file)}`),
    }),
  );
  const skippedLines = byReason("Skipped", skipped, folder);
  if (args.json || reports.length === 0) warnAll(skippedLines);
  if (reports.length === 0)
    throw new InputError(
      `${folder}: no answer found. Name a file or its folder after a challenge in golf list, as in python/fizz-buzz.py or Fizz Buzz/python.py.`,
    );
  // A notice on one file would be repeated for nearly all, so only those on the whole run are shown.
  const notices = reports.flatMap((report) =>
    "error" in report ? [] : report.notices.filter((notice) => !notice.startsWith(report.file)),
  );
  warnAll([...new Set(notices)]);
  if (args.json) printJson(reports);
  else {
    const unjudged = reports.flatMap((report) =>
      "error" in report ? { file: report.file, reason: withoutLabel(report.error, report.file) } : [],
    );
    print(await tableText(tableOf(reports, folder)));
    printLines([
      "",
      ...byReason("No verdict", unjudged, folder),
      ...skippedLines,
      summaryOf(reports, skipped),
    ]);
  }
  const verdicts = new Set(reports.map(verdictOf));
  const isIncomplete = verdicts.delete("not judged");
  if ([...verdicts].some((verdict) => verdict !== "pass")) return EXIT.failed;
  return isIncomplete ? EXIT.ourFault : EXIT.fine;
}
