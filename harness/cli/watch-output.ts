import { relative } from "node:path";
import type { Contest } from "../contest/contest.ts";
import { Watch, type WatchReport } from "../operations/watch.ts";
import { minifyTip } from "../present/report-wording.ts";
import { figureText, meritPhrase } from "../text/figures.ts";
import { signed } from "../text/phrases.ts";
import { visibleLine } from "../text/visible.ts";
import { commandLine } from "./command-line.ts";
import { stuckReporter } from "./judging-progress.ts";
import { failureText, headline } from "./report.ts";
import type { SolutionArgs } from "./solution-options.ts";
import { color, print, printJson, warn, warnAll } from "./terminal.ts";

function changePhrase({ change, scoreChange, best, isBest, superseded }: WatchReport): string {
  const ofScore = scoreChange ? `score ${scoreChange > 0 ? "+" : ""}${figureText(scoreChange)}` : "";
  const changes = [ofScore, change && `${signed(change)}${ofScore && " in size"}`].filter(Boolean);
  const parts = [
    change !== null && `${changes.join(" and ") || "no change"} since the last pass`,
    best && !isBest && `best ${best.score === undefined ? best.bytes : meritPhrase(best)}`,
    superseded && "an earlier save",
  ].filter(Boolean);
  return parts.length ? ` (${parts.join("; ")})` : "";
}

/** Runs until the process is interrupted. With --json, each verdict is one line of JSON. */
export async function watchAndPrint(contest: Contest, args: SolutionArgs): Promise<void> {
  const shownNotices = new Set<string>();
  let bestFile: string | undefined;
  let onStuck = stuckReporter();
  let printing = Promise.resolve();
  const show = async (report: WatchReport) => {
    warnAll(report.notices.filter((notice) => !shownNotices.has(notice)));
    for (const notice of report.notices) shownNotices.add(notice);
    if (args.json) return printJson(report, 0);
    print(`${color.dim(new Date().toTimeString().slice(0, 8))} ${headline(report)}${changePhrase(report)}`);
    if (report.failure && !report.superseded) print(await failureText(report, args));
    if (!report.best || report.best.file === bestFile) return;
    bestFile = report.best.file;
    const asKept = {
      ...args,
      file: relative(".", bestFile),
      exact: true,
      minify: undefined,
      lang: undefined,
      // A post brings its own.
      flags: report.flags || undefined,
    };
    const submit = commandLine("submit", asKept, { golfer: "NAME" });
    print(color.dim(`         ${meritPhrase(report.best)} kept: ${submit}`));
  };
  await Watch.start(
    contest,
    { ...args, challenge: args.id, onStuck: (input) => onStuck?.(input) },
    {
      onReport(report) {
        onStuck = stuckReporter();
        printing = printing.then(() => show(report));
      },
      onMinified: (bytes) => (args.json ? undefined : print(`         ${minifyTip(bytes)}`)),
      onError: (message) => warn(`golf: ${message}`, "red"),
    },
  );
  warn(`Watching ${visibleLine(args.file)}. Ctrl-C stops.`);
}
