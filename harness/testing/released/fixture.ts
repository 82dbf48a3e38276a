import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { REPOSITORY, readJson, tempFolder, writeFiles } from "../contest.ts";
import { lacksCommand, lacksSandbox } from "../tools.ts";
import { Build } from "./build.js";

export const RELEASED_CONTEST = join(import.meta.dirname, "contest");
export const SECOND_CONTEST = join(import.meta.dirname, "second/contest");
export const TODAY = new Build(REPOSITORY);

/** For `test.skipIf`: what judging the released contest needs. */
export const lacksTools = lacksSandbox || lacksCommand("python3") || lacksCommand("perl");

/** A copy that lasts as long as the test. */
export function releasedContest(original = RELEASED_CONTEST) {
  const root = tempFolder();
  cpSync(original, root, { recursive: true });
  return root;
}

/** A copy for a test that rejudges. By default, final judging would repeat each program for 10 s. */
export function contestToRejudge() {
  const root = releasedContest();
  return writeFiles(root, { "contest.json": { ...readJson(root, "contest.json"), finalCases: 100 } });
}

export const recorded = (name) =>
  JSON.parse(readFileSync(join(import.meta.dirname, "recorded", `${name}.json`), "utf8"));

const WORDING = ["message", "error", "detail", "reason", "unranked"];
const LISTS_OF_WORDING = ["notices", "notCarried"];
const DIFFERS_BY_RUN = ["token", "url", "tried", "solutionMs", "referenceMs"];
// A new judge rejudges more, and a new key changes scoreboard.json.
const DIFFERS_BY_VERSION = ["judged", "changed"];
const GROWING_LISTS = ["files", "created", "findings", "choices", "extensions", "freeFlags"];

/** Whether only the type of this value is promised. */
function isFree(key, value, parent, parentKey) {
  if (value === null) return false;
  // Which case a wrong answer fails first is the judge's choice.
  if (parentKey === "failure" && ["input", "expected", "actual"].includes(key)) return true;
  if (typeof value === "object") return LISTS_OF_WORDING.includes(key);
  if ([...WORDING, ...DIFFERS_BY_RUN, ...DIFFERS_BY_VERSION].includes(key)) return true;
  if (value === "<now>" || value === "<path>") return true;
  switch (key) {
    case "seed":
      return value !== "kept";
    // A tool's version is text, and a format's is a number.
    case "version":
      return typeof value === "string";
    // The site may gain files.
    case "files":
      return typeof value === "number";
    // The id of a request to the server. A stored submission's comes with its file.
    case "id":
      return "verdict" in parent && !("file" in parent);
    case "passed":
      return value < parent.total;
    // What was required may become optional.
    case "isRequired":
      return value;
    default:
      return false;
  }
}

/** Matches the release's `value` with any further keys. Stable values must be equal, and the rest keep their type. */
export function likeReleased(value, key = "") {
  if (Array.isArray(value)) {
    const items = value.map((item) => likeReleased(item));
    if (!GROWING_LISTS.includes(key)) return items;
    return expect.arrayContaining(
      items.map((item) => (typeof item === "object" ? expect.objectContaining(item) : item)),
    );
  }
  if (value === null || typeof value !== "object") return value;
  const patternOf = (name, item) =>
    isFree(name, item, value, key) ? expect.any(item.constructor) : likeReleased(item, name);
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, patternOf(name, item)]));
}

/** Compares what a probe saw today with the recording of this name, and reports each label that differs. */
export function expectAsRecorded(name, seen) {
  const labels = Object.entries(recorded(name));
  expect(labels).not.toEqual([]);
  for (const [label, released] of labels)
    expect.soft(seen[label], label).toMatchObject(likeReleased(released));
}
