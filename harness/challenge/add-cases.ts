import { existsSync } from "node:fs";
import { join } from "node:path";
import { parseTree } from "jsonc-parser";
import { writeAtomic } from "../files/atomic.ts";
import { decodeText } from "../files/encoding.ts";
import { MAX_JSON_BYTES } from "../files/json.ts";
import { readBounded } from "../files/read.ts";
import type { Case } from "./cases.ts";
import { inputText } from "./cases.ts";
import { type Challenge, labelOf } from "./challenge.ts";
import { hasReference } from "./code-files.ts";
import { hasCurrentPins, pin } from "./pins.ts";
import { Task } from "./task.ts";

/** A case as cases.json has it. */
export const writtenCase = ({ call, input, expected, error }: Case) => ({
  ...(call ? { call } : { input }),
  expected,
  error,
});

/** Rewrites the text of cases.json or hidden.json. A file that is missing has an empty list. */
export function editCaseList(
  challenge: Challenge,
  origin: "fixed" | "hidden",
  edit: (text: string) => string,
): void {
  const name = origin === "fixed" ? "cases.json" : "hidden.json";
  const [file, label] = [join(challenge.folder, name), labelOf(challenge, name)];
  writeAtomic(
    file,
    edit(existsSync(file) ? decodeText(readBounded(file, MAX_JSON_BYTES, label), label) : "[]\n"),
  );
}

/** Leaves the organiser's layout and comments as they are. */
export function appendCases(challenge: Challenge, origin: "fixed" | "hidden", cases: readonly Case[]): void {
  const lines = cases.map((item) => `\n  ${JSON.stringify(writtenCase(item))}`);
  editCaseList(challenge, origin, (text) => {
    const list = parseTree(text, [], { allowTrailingComma: true });
    const last = list?.children?.at(-1);
    const at = last ? last.offset + last.length : (list?.offset ?? 0) + 1;
    const added = (last ? "," : "") + lines.join(",") + (last ? "" : "\n");
    return (
      text.slice(0, at) + (text.includes("\r\n") ? added.replaceAll("\n", "\r\n") : added) + text.slice(at)
    );
  });
}

/** Appends those that are new to cases.json or hidden.json, and gives how many they were. */
export async function addCases(
  task: Task,
  cases: readonly Case[],
  origin: "fixed" | "hidden" = "fixed",
): Promise<number> {
  const { challenge } = task;
  const known = new Set([...task.fixed, ...(origin === "hidden" ? task.hidden : [])].map(inputText));
  const fresh = cases
    .filter((item) => known.size < known.add(inputText(item)).size)
    .map((item) => (task.hasChecker && hasReference(challenge) ? { ...item, expected: undefined } : item));
  if (fresh.length === 0) return 0;
  const wasPinned = await hasCurrentPins(task);
  appendCases(challenge, origin, fresh);
  if (wasPinned) await pin(await Task.load(challenge));
  return fresh.length;
}
