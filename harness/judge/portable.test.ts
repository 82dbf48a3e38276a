import { readdirSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { expect, test } from "vitest";

const HARNESS = join(import.meta.dirname, "..");
const sourcesIn = (folder) =>
  readdirSync(join(HARNESS, folder), { recursive: true })
    .filter((file) => /(?<!\.test)\.ts$/.test(file))
    .map((file) => join(HARNESS, folder, file));

test("the judge, the model, the kinds and the comparisons use nothing of Node", async () => {
  const folders = ["judge", "session", "model", "challenge/kinds"];
  // A bundle for browsers refuses any import of Node's modules, and each of Node's globals is given a telling name.
  const globals = ["Buffer", "process", "require", "setImmediate", "global", "__dirname"];
  const { outputFiles } = await build({
    entryPoints: [...folders.flatMap(sourcesIn), join(HARNESS, "challenge/compare.ts")],
    bundle: true,
    platform: "browser",
    format: "esm",
    write: false,
    outdir: "unwritten",
    logLevel: "silent",
    define: Object.fromEntries(globals.map((name) => [name, `NODE_ONLY_${name}`])),
  });
  expect(outputFiles.length).toBeGreaterThan(50);
  expect(
    outputFiles.flatMap(({ path, text }) =>
      (text.match(/NODE_ONLY_\w+/g) ?? []).map((name) => `${path}: ${name}`),
    ),
  ).toEqual([]);
});
