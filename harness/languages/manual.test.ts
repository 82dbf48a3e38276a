import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { REPOSITORY } from "../testing/contest.ts";
import { BUILT_IN } from "./index.ts";

const rows = readFileSync(join(REPOSITORY, "docs/languages.md"), "utf8").split("\n");
const quoted = (cell) => [...cell.matchAll(/`(.*?)`/g)].map(([, word]) => word);

test.for(BUILT_IN)(
  "the manual lists the extensions and free flags of $id",
  ({ id, extensions, freeFlags }) => {
    const cells = rows.find((row) => row.startsWith(`| \`${id}\` |`)).split("|");
    expect(quoted(cells[2])).toEqual(extensions.map((extension) => `.${extension}`));
    expect(quoted(cells[5])).toEqual(freeFlags);
  },
);
