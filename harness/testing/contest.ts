import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { openContest } from "../contest/contest.ts";
import { MissingToolError } from "../errors.ts";
import { check, submit } from "../index.ts";
import { BUILT_IN } from "../languages/index.ts";
import { needLanguage, SANDBOX_MODE } from "./tools.ts";

export const REPOSITORY = join(import.meta.dirname, "../..");
export const SHAPES = join(import.meta.dirname, "shapes");

/** An empty folder that lasts as long as the test. */
export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), "golf-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** Text and bytes are written as they are, and anything else as JSON. */
export function writeFiles(root, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    const isRaw = typeof content === "string" || content instanceof Uint8Array;
    writeFileSync(join(root, path), isRaw ? content : JSON.stringify(content, null, 2));
  }
  return root;
}

/** A contest with `add` and `reverse`, which have four fixed cases each, and these further files. */
export function makeContest(files = {}) {
  const root = tempFolder();
  cpSync(join(SHAPES, "challenges"), join(root, "challenges"), { recursive: true });
  return writeFiles(root, files);
}

/** A contest with copies of some of this repository's challenges. */
export function foundingContest(...ids) {
  const root = tempFolder();
  for (const id of ids)
    cpSync(join(REPOSITORY, "challenges", id), join(root, "challenges", id), { recursive: true });
  return root;
}

/** The files of a challenge `id` with parameters of these types. A case is `[input, expected]`. */
export function challengeFiles(id, types, returns, cases, settings = {}) {
  const params = types.map((type, index) => ({ name: "abcdefgh"[index], type }));
  return {
    [`challenges/${id}/spec.md`]: `# ${id}\n`,
    [`challenges/${id}/challenge.json`]: { title: id, params, returns, ...settings },
    [`challenges/${id}/cases.json`]: cases.map(([input, expected]) => ({ input, expected })),
  };
}

/** A challenge `same` with so many cases that none is repeated, for a solution that is slow on the input 0 alone. */
export const sameFiles = (settings = {}) =>
  challengeFiles(
    "same",
    ["int"],
    "int",
    Array.from({ length: 100 }, (_, n) => [[n], n]),
    settings,
  );

/** A challenge `sum` of two ints, with a reference and random cases. */
export function sumFiles(settings = {}) {
  return {
    ...challengeFiles(
      "sum",
      ["int", "int"],
      "int",
      [
        [[2, 3], 5],
        [[-7, 20], 13],
        [[0, 0], 0],
      ],
      { random: 200, ...settings },
    ),
    "challenges/sum/reference.ts": "export default (a: number, b: number) => a + b;",
    "challenges/sum/generate.ts": "export default (r, size) => [r.int(0, 9 + 990 * size | 0), r.int(0, 99)];",
  };
}

const requestFor = (challenge, extension, source, options) => ({
  challenge,
  file: `solution.${extension}`,
  source: Buffer.from(source),
  sandbox: SANDBOX_MODE,
  ...options,
});

/** Skips the test if it failed for want of the solution's language. */
async function inLanguage(name, report) {
  try {
    return await report;
  } catch (error) {
    const isBuiltIn = BUILT_IN.some(({ id, extensions }) => id === name || extensions.includes(name));
    if (error instanceof MissingToolError && isBuiltIn) await needLanguage(name);
    throw error;
  }
}

export const judge = (root, challenge, extension, source, options = {}) =>
  inLanguage(
    options.lang ?? extension,
    check(openContest(root), requestFor(challenge, extension, source, options)),
  );

export const enter = (root, golfer, challenge, extension, source, options = {}) =>
  inLanguage(
    options.lang ?? extension,
    submit(openContest(root), requestFor(challenge, extension, source, { golfer, ...options })),
  );

export const readJson = (root, path) => JSON.parse(readFileSync(join(root, path), "utf8"));

/** Every file's content by path, to prove that nothing was written. */
export function snapshot(root) {
  const files = readdirSync(root, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(paths.map((path) => [path.slice(root.length + 1), readFileSync(path, "latin1")]));
}
