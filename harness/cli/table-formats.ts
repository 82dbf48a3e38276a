import type { Argv } from "yargs";
import { headingOf, type Table, tableCsv, withNames } from "../present/table.ts";
import { markdownText } from "../text/markdown.ts";
import type { Names } from "../text/names.ts";
import { flag } from "./command.ts";
import { tableText } from "./table.ts";
import { print } from "./terminal.ts";

export function tableMarkdown({ title, columns, rows }: Table): string {
  const line = (cells: string[]) => `| ${cells.join(" | ")} |`;
  return [
    ...(title ? [`## ${markdownText(title)}`, ""] : []),
    line(columns.map(headingOf)),
    line(columns.map((column) => (column.endsWith(">") ? "--:" : "---"))),
    ...rows.map(({ cells }) => line(cells.map((cell) => markdownText(String(cell ?? ""))))),
  ].join("\n");
}

const FORMATS = ["text", "markdown", "csv"] as const;

/** For a command that prints tables. */
export const formatOptions = <Before>(parser: Argv<Before>) =>
  parser
    .options({
      format: { choices: FORMATS, describe: "How to write it" },
      markdown: flag("Short for --format markdown"),
      csv: flag("Short for --format csv"),
    })
    .conflicts({ csv: ["markdown", "format"], markdown: "format" });

export interface FormatArgs {
  format?: (typeof FORMATS)[number];
  markdown?: boolean;
  csv?: boolean;
}

export const formatOf = ({ format, markdown, csv }: FormatArgs) =>
  format ?? (markdown ? "markdown" : csv ? "csv" : "text");

/** `nothing` is said under a table of text that has no rows. */
export async function printTables(
  tables: Table[],
  args: FormatArgs,
  nothing: string,
  names: Names = {},
): Promise<void> {
  const asText = async (table: Table) => (await tableText(table)) + (table.rows.length ? "" : `\n${nothing}`);
  const render = { text: asText, markdown: tableMarkdown, csv: tableCsv }[formatOf(args)];
  print(
    (
      await Promise.all(tables.map((table) => render(withNames(table, names, formatOf(args) === "csv"))))
    ).join("\n\n"),
  );
}
