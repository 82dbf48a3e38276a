// `npx vitest run manual -u` writes the table at the top of docs/language-list.md again, and leaves the rest of the page.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { languageOfFile } from "./file-names.ts";
import { BUILT_IN } from "./index.ts";
import type { Language } from "./language.ts";

const PATH = fileURLToPath(new URL("../../docs/language-list.md", import.meta.url));
const PAGE = readFileSync(PATH, "utf8");
const FIRST_TABLE = /(^\|.*\n)+/m;

const code = (words: readonly string[] = []) => words.map((word) => `\`${word}\``).join(" ");
const row = (cells: string[]) => `| ${cells.join(" | ")} |\n`;
const headingOf = (section: string) => section.slice(0, section.indexOf("\n"));

/** The name, as a link to the section that has it as its heading or in bold. "C (gcc)" goes by "C", and "Python 2" by "Python". */
function linkedName({ name }: Language): string {
  const family = name.replace(/ (\(.*\)|\d)$/, "");
  const notes = PAGE.split(/^## /m).find(
    (text) => headingOf(text) === family || text.includes(`**${family}**`),
  );
  if (!notes) return name;
  const anchor = headingOf(notes)
    .toLowerCase()
    .replace(/[^\w ]/g, "")
    .replaceAll(" ", "-");
  return `[${name}](#${anchor})`;
}

function rowOf(language: Language): string {
  const { id, extensions, tool, functions, freeFlags } = language;
  const endings = extensions.map((extension) =>
    languageOfFile(`a.${extension}`, BUILT_IN) === language ? `.${extension}` : `.${id}.${extension}`,
  );
  return row([
    linkedName(language),
    code([id]),
    code(endings),
    functions ? "yes" : "",
    code(freeFlags),
    code(tool.apt),
    code(tool.conda),
  ]);
}

test("the manual lists the catalogue", async () => {
  const columns = ["Language", "Id", "Files", "Functions", "Free flags", "Debian", "conda-forge"];
  const rows = [...BUILT_IN].sort((a, b) => a.name.localeCompare(b.name, "en")).map(rowOf);
  const table = `${row(columns)}|${"---|".repeat(columns.length)}\n${rows.join("")}`;
  await expect(PAGE.replace(FIRST_TABLE, () => table)).toMatchFileSnapshot(PATH);
});
