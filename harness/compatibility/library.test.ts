import { spawnSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { REPOSITORY, tempFolder, writeFiles } from "../testing/contest.ts";
import {
  contestToRejudge,
  expectAsRecorded,
  lacksTools,
  recorded,
  TODAY,
} from "../testing/released/fixture.ts";
import { library } from "../testing/released/probes.js";

test.skipIf(lacksTools)(
  "every released export takes its released arguments and gives its released keys",
  () => {
    expectAsRecorded("library", library(TODAY, contestToRejudge()));
  },
);

test("every released type can be imported from the declarations", () => {
  const folder = writeFiles(tempFolder(), {
    "package.json": { type: "module" },
    "tsconfig.json": { extends: join(REPOSITORY, "tsconfig.json"), include: ["program.ts"], exclude: [] },
    "program.ts": `export type { ${recorded("types").join(", ")} } from "./types/index.js";`,
  });
  symlinkSync(join(REPOSITORY, "node_modules"), join(folder, "node_modules"));
  const tsc = (...args) => spawnSync(join(REPOSITORY, "node_modules/.bin/tsc"), args, { encoding: "utf8" });
  const clean = { status: 0, stdout: "" };
  expect(tsc("-p", join(REPOSITORY, "tsconfig.types.json"), "--outDir", join(folder, "types"))).toMatchObject(
    clean,
  );
  expect(tsc("-p", folder)).toMatchObject(clean);
});
