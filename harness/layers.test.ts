import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

/** From the top down, as in docs/architecture.md. A layer imports only from those after it. */
const LAYERS = [
  "bench",
  "cli",
  "index.ts",
  "library",
  "server",
  "web",
  "present",
  "operations",
  "importers",
  "scaffold",
  "contest",
  "shrink",
  "judge",
  "challenge",
  "runner",
  "session",
  "solution",
  "languages",
  "sandbox",
  "model",
  "files",
  "text",
  "errors.ts",
  "in-parallel.ts",
  "once.ts",
  "recent.ts",
];

const HARNESS = import.meta.dirname;
const isSource = (file) =>
  /(?<!\.test|\.d)\.ts$/.test(file) && !/^(testing|compatibility|scaffold\/challenge)\//.test(file);
const FILES = readdirSync(HARNESS, { recursive: true }).filter(isSource);

/** `isRun` is false for an import of types alone, and for one that waits until it is needed. */
function importsOf(file) {
  const text = readFileSync(join(HARNESS, file), "utf8");
  const pattern = /^(?:import|export) (type )?[^;]*?from "(\.[^"?]*\.ts)"|import\("(\.[^"]*\.ts)"\)/gm;
  return [...text.matchAll(pattern)].map(([, isType, path, later]) => ({
    target: join(dirname(file), path ?? later),
    isRun: !isType && !later,
  }));
}

const depthOf = (file) => LAYERS.indexOf(file.split("/")[0]);

test("every file is in a layer", () => {
  expect(FILES.length).toBeGreaterThan(100);
  expect(FILES.filter((file) => depthOf(file) < 0)).toEqual([]);
});

test("imports point down", () => {
  const upward = FILES.flatMap((file) =>
    importsOf(file).flatMap(({ target }) =>
      depthOf(target) < depthOf(file) ? [`${file} -> ${target}`] : [],
    ),
  );
  expect(upward).toEqual([]);
});

test("no files import each other in a circle, and in challenge/, judge/ and runner/ not even for types", () => {
  const circles = [];
  const done = new Set();
  const visit = (file, path) => {
    if (path.includes(file)) return circles.push([...path.slice(path.indexOf(file)), file].join(" -> "));
    if (done.has(file)) return;
    const isStrict = /^(challenge|judge|runner)\//.test(file);
    for (const { target, isRun } of importsOf(file)) if (isRun || isStrict) visit(target, [...path, file]);
    done.add(file);
  };
  for (const file of FILES) visit(file, []);
  expect(circles).toEqual([]);
});
