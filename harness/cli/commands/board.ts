import { MEASURES } from "../../board/rank.ts";
import { type Scoreboard, scoreboardOf } from "../../board/scoreboard.ts";
import { openContest } from "../../contest/contest.ts";
import { languageNamed } from "../../languages/index.ts";
import { challengeBoard, history, leaderboard } from "../../operations/board.ts";
import {
  boardTable,
  historyTable,
  type Lens,
  scoreboardTables,
  standingsThrough,
  throughLens,
} from "../board-tables.ts";
import { command, flag, text } from "../command.ts";
import { type Table, tableText } from "../table.ts";
import { tableCsv, tableMarkdown } from "../table-formats.ts";
import { print, printJson, warnAll } from "../terminal.ts";

const FORMATS = ["text", "markdown", "csv"] as const;

async function printTables(tables: Table[], format: (typeof FORMATS)[number]): Promise<void> {
  const asText = async (table: Table) =>
    (await tableText(table)) + (table.rows.length ? "" : "\nNo entries yet.");
  const render = { text: asText, markdown: tableMarkdown, csv: tableCsv }[format];
  print((await Promise.all(tables.map((table) => render(table)))).join("\n\n"));
}

/** A spreadsheet wants one table. */
function asOneTable({ challenges }: Scoreboard, lens: Lens): Table {
  const { columns } = boardTable("", { title: "", par: null, entries: [], byChars: [], unranked: [] }, lens);
  const rows = Object.entries(challenges).flatMap(([id, board]) =>
    boardTable(id, board, lens).rows.map(({ cells }) => ({ cells: [id, ...cells] })),
  );
  return { columns: ["challenge", ...columns], rows };
}

export default command(
  "board [id]",
  "Show the leaderboard",
  (parser) =>
    parser
      .positional("id", { type: "string" })
      .options({
        lang: text("Rank within one language"),
        by: { choices: MEASURES, default: "bytes" as const, describe: "What to count" },
        golfer: text("Show this golfer's history instead"),
        format: { choices: FORMATS, describe: "How to write it" },
        markdown: flag("Short for --format markdown"),
        csv: flag("Short for --format csv"),
      })
      .conflicts({ csv: ["markdown", "format"], markdown: "format" }),
  async (args) => {
    const { id, golfer } = args;
    const contest = openContest(args.root);
    const lens = { by: args.by, lang: args.lang && languageNamed(args.lang, contest.languages).id };
    const format = args.format ?? FORMATS.find((name) => args[name]) ?? "text";
    if (golfer !== undefined) {
      const items = history(contest, golfer, id).filter(
        ({ language }) => language === (lens.lang ?? language),
      );
      return args.json ? printJson(items) : printTables([historyTable(golfer, items, lens)], format);
    }
    const read = id === undefined ? await leaderboard(contest) : await challengeBoard(contest, id);
    const scoreboard = "board" in read ? scoreboardOf([[id as string, read.board]]) : read.scoreboard;
    warnAll(read.notices);
    if (args.json) {
      const boards = Object.entries(scoreboard.challenges).map(
        ([key, board]) => [key, throughLens(board, lens)] as const,
      );
      return printJson({ ...scoreboardOf(boards), golfers: standingsThrough(scoreboard, lens) });
    }
    if (format === "csv") return printTables([asOneTable(scoreboard, lens)], format);
    return printTables(scoreboardTables(scoreboard, lens).slice(0, id === undefined ? undefined : 1), format);
  },
);
