import { golferKey } from "../contest/golfer.ts";
import type { HistoryItem } from "../contest/ranking/history.ts";
import { type Contender, type Entry, rankGolfers } from "../contest/ranking/rank.ts";
import type { Board } from "../contest/ranking/scoreboard.ts";
import { betterFirst, type Measure, type Merit } from "../model/merit.ts";
import { brokenEntriesText } from "../present/refute-wording.ts";
import { type Table, timeCell, withScores } from "../present/table.ts";
import { roundedFigure, scalePhrase } from "../text/figures.ts";
import type { Names } from "../text/names.ts";
import { clip, signed } from "../text/phrases.ts";

export interface BoardFilter {
  by: Measure;
  /** A language's id. Ranks and points are then within that language. */
  lang?: string;
}

export interface ShownBoards {
  challenges: Record<string, Board>;
  /** They count for nothing in the standings. */
  drafts?: string[];
}

const boardColumns = ({ by }: BoardFilter) => [
  "rank>",
  "golfer",
  "language",
  "flags",
  `${by}>`,
  "to par>",
  "points>",
  "note",
];
const MEDALS = ["gold", "silver", "bronze"];

export function filteredBoard(board: Board, { lang }: BoardFilter): Board {
  const kept = <Row extends { language: string }>(rows: Row[]) =>
    rows.filter(({ language }) => language === (lang ?? language));
  return {
    ...board,
    entries: kept(board.entries),
    byChars: kept(board.byChars),
    unranked: kept(board.unranked),
  };
}

const entriesOf = (board: Board, filter: BoardFilter) =>
  filteredBoard(board, filter)[filter.by === "chars" ? "byChars" : "entries"];
export const pointsOf =
  ({ lang }: BoardFilter) =>
  (entry: Entry) =>
    lang ? entry.languagePoints : entry.points;

/** Best first. Each row but par's has its `contender`. */
function boardRows(board: Board, filter: BoardFilter): (Table["rows"][number] & { contender?: Contender })[] {
  const { par } = board;
  const toPar = (size: number | null) => (par === null || size === null ? null : signed(size - par));
  const ranked = entriesOf(board, filter).map((entry) => {
    const rank = filter.lang ? entry.languageRank : entry.rank;
    const { golfer, language, flags, [filter.by]: size } = entry;
    return {
      contender: entry,
      cells: [
        rank,
        golfer,
        language,
        flags,
        size,
        toPar(size),
        pointsOf(filter)(entry),
        MEDALS[rank - 1] ?? null,
      ],
    };
  });
  const unranked = filteredBoard(board, filter).unranked.map((contender) => {
    const { golfer, language, flags, reason, [filter.by]: size } = contender;
    return {
      contender,
      muted: true,
      cells: [null, golfer, language, flags, size, toPar(size), null, reason],
    };
  });
  const reference =
    par === null
      ? []
      : [
          {
            contender: undefined,
            muted: true,
            cells: [null, "(reference)", null, null, par, "0", null, "par"],
          },
        ];
  const compare = betterFirst(board, filter.by);
  const meritOf = ({ contender }: { contender?: Merit }) => contender ?? { bytes: par ?? 0, chars: par };
  return [...ranked, ...unranked, ...reference].sort((a, b) => compare(meritOf(a), meritOf(b)));
}

export function boardTable(id: string, board: Board, filter: BoardFilter): Table {
  const [title, columns, rows] = [`${board.title} (${id})`, boardColumns(filter), boardRows(board, filter)];
  if (!board.best) return { title, columns, rows };
  // The score comes before the size, and there is no par.
  const at = columns.indexOf(`${filter.by}>`);
  const scored = <Cell>(cells: Cell[], score: Cell) => cells.toSpliced(at + 1, 1).toSpliced(at, 0, score);
  return {
    title: `${title}: ${scalePhrase(board)}`,
    columns: scored(columns, "score>"),
    rows: rows.map(({ cells, muted, contender }) => ({
      muted,
      cells: scored(cells, contender?.score === undefined ? null : roundedFigure(contender.score)),
    })),
  };
}

export function playedEntries({ challenges, drafts = [] }: ShownBoards, filter: BoardFilter): Entry[][] {
  return Object.entries(challenges).flatMap(([id, board]) =>
    drafts.includes(id) ? [] : [entriesOf(board, filter)],
  );
}

export const filteredStandings = (shown: ShownBoards, filter: BoardFilter) =>
  rankGolfers(playedEntries(shown, filter), pointsOf(filter));

/** A spreadsheet wants one table, so each row has its golfer's standing too. */
export function spreadsheetTable(shown: ShownBoards, filter: BoardFilter): Table {
  const standings = new Map(filteredStandings(shown, filter).map((each) => [golferKey(each.golfer), each]));
  const rows = Object.entries(shown.challenges).flatMap(([id, board]) =>
    boardRows(board, filter).map(({ cells, contender }) => {
      const { rank = null, points = null } = (contender && standings.get(golferKey(contender.golfer))) ?? {};
      return {
        cells: [id, ...cells, contender?.submitted ?? null, rank, points],
        score: contender?.score,
        unit: board.unit,
      };
    }),
  );
  const columns = ["challenge", ...boardColumns(filter), "submitted", "standing>", "total points>"];
  return withScores({ columns, rows }, rows);
}

export function scoreboardTables(scoreboard: ShownBoards, filter: BoardFilter): Table[] {
  const standings = filteredStandings(scoreboard, filter);
  return [
    ...Object.entries(scoreboard.challenges).map(([id, board]) => boardTable(id, board, filter)),
    {
      title: "Standings",
      columns: ["rank>", "golfer", "points>", "note"],
      rows: standings.map(({ rank, golfer, points }) => ({
        cells: [rank, golfer, points, MEDALS[rank - 1] ?? null],
      })),
    },
  ];
}

export function historyTable(golfer: string, items: HistoryItem[], { by }: BoardFilter): Table {
  const last = new Map<string, number | null>();
  const rows = items.map((item) => {
    const { challenge, language, flags, submitted, verdict, unranked, file, [by]: size } = item;
    const before = last.get(`${challenge}/${language}`);
    last.set(`${challenge}/${language}`, size);
    const change = typeof before === "number" && size !== null ? signed(size - before) : null;
    const note = verdict === "pass" ? (unranked ?? null) : verdict;
    const time = timeCell(submitted);
    return {
      muted: note !== null,
      cells: [challenge, language, flags, size, change, time, note, file ?? null],
    };
  });
  const columns = ["challenge", "language", "flags", `${by}>`, "change>", "submitted", "note", "file"];
  return withScores({ title: `Submissions by ${golfer}`, columns, rows }, items);
}

/** One table, or none if nothing has been refuted. */
export function refutationTables({ challenges }: ShownBoards, names: Names): Table[] {
  const rows = Object.entries(challenges).flatMap(([id, { refutations = [] }]) =>
    refutations.map(({ golfer = "(organiser)", input, broken }) => ({
      cells: [id, golfer, clip(input, 40), brokenEntriesText(broken, names)],
    })),
  );
  return rows.length
    ? [{ title: "Refutations", columns: ["challenge", "refuter", "input", "broke"], rows }]
    : [];
}
