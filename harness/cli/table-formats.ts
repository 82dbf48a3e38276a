import { markdownText } from "../text/markdown.ts";
import { visibleLine } from "../text/visible.ts";
import { type Cell, headingOf, type Table } from "./table.ts";

export function tableMarkdown({ title, columns, rows }: Table): string {
  const line = (cells: string[]) => `| ${cells.join(" | ")} |`;
  return [
    ...(title ? [`## ${markdownText(title)}`, ""] : []),
    line(columns.map(headingOf)),
    line(columns.map((column) => (column.endsWith(">") ? "--:" : "---"))),
    ...rows.map(({ cells }) => line(cells.map((cell) => markdownText(String(cell ?? ""))))),
  ].join("\n");
}

function csvField(cell: Cell): string {
  const text = visibleLine(String(cell ?? ""));
  // A spreadsheet would run text that starts like a formula, as flags such as -p do.
  const inert = /^\s*[=+\-@]/.test(text) && !/^[+-]\d+$/.test(text) ? `'${text}` : text;
  return /[",;]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

export function tableCsv({ columns, rows }: Table): string {
  return [columns.map(headingOf), ...rows.map(({ cells }) => cells)]
    .map((cells) => cells.map(csvField).join())
    .join("\n");
}
