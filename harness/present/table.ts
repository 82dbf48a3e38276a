// Tables for the terminal and for the console's downloads. It uses nothing of Node's.
import { settledScore } from "../model/merit.ts";
import { chosenName, fullName, type Names } from "../text/names.ts";
import { visibleLine } from "../text/visible.ts";

export type Cell = string | number | null;

export interface Table {
  title?: string;
  /** A name that ends in `>` is a column of numbers, aligned right. */
  columns: string[];
  rows: { cells: Cell[]; muted?: boolean }[];
}

/** Adds the columns `score` and `unit`, if any row has a score. `items` has one item for each row. */
export function withScores(table: Table, items: readonly { score?: number; unit?: string }[]): Table {
  if (items.every(({ score }) => score === undefined)) return table;
  const rows = table.rows.map((row, index) => {
    const { score, unit = null } = items[index] ?? {};
    return {
      ...row,
      cells: [...row.cells, ...(score === undefined ? [null, null] : [settledScore(score), unit])],
    };
  });
  return { ...table, columns: [...table.columns, "score>", "unit"], rows };
}

export const headingOf = (column: string) => column.replace(/>$/, "");

/** In UTC, to the second. */
export const timeCell = (time: string) => new Date(time).toISOString().replace(/\.\d+Z/, "Z");

function csvField(cell: Cell): string {
  const text = visibleLine(String(cell ?? ""));
  // A spreadsheet would run text that starts like a formula, as flags such as -p do.
  const inert = /^\s*[=+\-@]/.test(text) && !/^[+-]\d+(\.\d+)?(e[+-]\d+)?$/.test(text) ? `'${text}` : text;
  return /[",;]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

export function tableCsv({ columns, rows }: Table): string {
  return [columns.map(headingOf), ...rows.map(({ cells }) => cells)]
    .map((cells) => cells.map(csvField).join())
    .join("\n");
}

/**
 * Adds the names that golfers chose to a table of their ids. For a spreadsheet they get a last column, so that the ids
 * stay fit for looking up.
 */
export function withNames(table: Table, names: Names, isSpreadsheet: boolean): Table {
  const at = table.columns.findIndex((column) => column === "golfer" || column === "refuter");
  if (at < 0 || table.columns.includes("name") || Object.keys(names).length === 0) return table;
  const named = (cells: Cell[]) =>
    isSpreadsheet
      ? [...cells, chosenName(names, String(cells[at])) ?? null]
      : cells.with(at, fullName(names, String(cells[at])));
  return {
    ...table,
    columns: isSpreadsheet ? [...table.columns, "name"] : table.columns,
    rows: table.rows.map((row) => ({ ...row, cells: named(row.cells) })),
  };
}
