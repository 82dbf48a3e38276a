import { openContest } from "../../contest/contest.ts";
import { namesIn } from "../../contest/people/names.ts";
import { type ScoreReport, score } from "../../operations/score.ts";
import type { VerdictChange } from "../../operations/score-options.ts";
import { withNames } from "../../present/table.ts";
import type { Names } from "../../text/names.ts";
import { plural } from "../../text/phrases.ts";
import { visibleLine } from "../../text/visible.ts";
import { scoreboardTables } from "../board-tables.ts";
import { command, flag, sandboxOption } from "../command.ts";
import { withProgress } from "../progress.ts";
import { tableText } from "../table.ts";
import { color, EXIT, print, printJson, warn, warnAll } from "../terminal.ts";

// More than this is no use in a terminal; golf board shows it all.
const MAX_ENTRIES_SHOWN = 200;

function changeLine({ file, from, to, reason }: VerdictChange): string {
  const verdict = (to === "pass" ? color.green : color.red)(to);
  return `${visibleLine(file)}: ${from ?? "new"} -> ${verdict}${reason ? ` (${visibleLine(reason)})` : ""}`;
}

async function printScore(
  { scoreboard, changes, judged, changed }: ScoreReport,
  isCheck: boolean,
  names: Names,
): Promise<void> {
  const entries = Object.values(scoreboard.challenges).reduce((sum, board) => sum + board.entries.length, 0);
  if (!isCheck && entries <= MAX_ENTRIES_SHOWN) {
    for (const table of scoreboardTables(scoreboard, { by: "bytes" }))
      print(`${await tableText(withNames(table, names, false))}\n`);
  }
  if (changes.length) print(changes.map(changeLine).join("\n"));
  const state = changed ? (isCheck ? "would change. Run golf score" : "updated") : "is up to date";
  print(`Judged ${plural(judged, "submission")}; scoreboard.json ${state}.`);
}

export default command(
  "score",
  "Judge what changed and rebuild the scoreboard",
  (parser) =>
    parser.options({
      rejudge: flag("Trust no stored verdict"),
      check: flag("Write nothing, and fail if the scoreboard would change"),
      sandbox: sandboxOption("required"),
    }),
  async (args) => {
    const contest = openContest(args.root, { readOnly: args.check });
    const report = await withProgress("Scoring", (say) =>
      score(contest, {
        ...args,
        onProgress: (done, total) => say(() => `Judging: ${done} of ${total} submissions`),
        onFinalProgress: (file, done) => say(() => `Final judging: ${done} done, now ${file}`),
      }),
    );
    warnAll(report.notices);
    if (args.json) printJson(report);
    else await printScore(report, args.check ?? false, namesIn(contest.root));
    for (const { message } of report.faults) warn(`golf: ${message}`, "red");
    if (report.faults.length)
      return report.faults.every(({ kind }) => kind === "input") ? EXIT.badInput : EXIT.ourFault;
    return args.check && report.changed ? EXIT.failed : EXIT.fine;
  },
);
