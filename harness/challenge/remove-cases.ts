import { join } from "node:path";
import { getNodeValue, type Node, parseTree, stripComments } from "jsonc-parser";
import { InputError, isForeseen } from "../errors.ts";
import { removePath } from "../files/atomic.ts";
import { editCaseList, writtenCase } from "./add-cases.ts";
import { caseFilesIn } from "./case-files.ts";
import { CaseReader } from "./case-reader.ts";
import { type Case, inputText } from "./cases.ts";
import type { Challenge } from "./challenge.ts";
import { fileFor } from "./code-files.ts";
import { hasCurrentPins, pin } from "./pins.ts";
import { Task } from "./task.ts";

/** Undoes `addCases` to the byte, so that a worker's copy matches again. Comments outside the item stay. */
function withoutItem(text: string, index: number): string {
  const items = parseTree(text, [], { allowTrailingComma: true })?.children ?? [];
  const item = items[index];
  if (!item) return text;
  const end = item.offset + item.length;
  const bare = stripComments(text, " ");
  const dropAt = (part: string, at: number) => part.slice(0, at) + part.slice(at + 1);
  let [before, after] = [text.slice(0, item.offset), text.slice(end)];
  // The line break that ends a comment must stay.
  if (/[[,]$/.test(bare.slice(0, before.trimEnd().length))) before = before.trimEnd();
  const next = /^\s*,/.exec(bare.slice(end));
  if (index > 0) before = dropAt(before, bare.lastIndexOf(",", item.offset));
  else if (next) after = dropAt(after, next[0].length - 1);
  return items.length === 1 && before.endsWith("[") ? before + after.trimStart() : before + after;
}

/** `index` counts the plain files first, as `CaseReader` does. */
export function removeAt(challenge: Challenge, origin: "fixed" | "hidden", index: number): void {
  const plain = caseFilesIn(challenge.folder, origin);
  const files = plain[index];
  if (files) {
    for (const file of [files.input, ...files.answers]) removePath(join(challenge.folder, file));
    return;
  }
  editCaseList(challenge, origin, (text) => withoutItem(text, index - plain.length));
}

/** Writes another case in the place of this one, with the same note. Gives false for one that is in plain files. */
export function replaceAt(
  challenge: Challenge,
  origin: "fixed" | "hidden",
  index: number,
  item: Case,
): boolean {
  const inList = index - caseFilesIn(challenge.folder, origin).length;
  if (inList < 0) return false;
  editCaseList(challenge, origin, (text) => {
    const old = parseTree(text, [], { allowTrailingComma: true })?.children?.[inList] as Node;
    const written = JSON.stringify({ ...writtenCase(item), note: getNodeValue(old).note });
    return text.slice(0, old.offset) + written + text.slice(old.offset + old.length);
  });
  return true;
}

/** Every case that is written down, with its place among those of its origin. */
export function writtenCases(challenge: Challenge) {
  const reader = new CaseReader(challenge);
  return (["fixed", "hidden"] as const).flatMap((origin) =>
    reader.read(origin).map((item, index) => ({ item, origin, index })),
  );
}

/** The case may be the very one that stops the challenge from loading. */
async function hadCurrentPins(challenge: Challenge): Promise<boolean> {
  try {
    const task = await Task.load(challenge);
    return await hasCurrentPins(task).finally(() => task.rest());
  } catch (error) {
    if (isForeseen(error)) return false;
    throw error;
  }
}

/** Removes every visible or hidden case that has this one's input, and gives them. */
export async function removeCases(challenge: Challenge, like: Case): Promise<Case[]> {
  const all = writtenCases(challenge);
  const found = all.filter(({ item }) => inputText(item) === inputText(like));
  if (found.length === 0) return [];
  if (found.length === all.length && !(challenge.random > 0 && fileFor(challenge, "generate")))
    throw new InputError(
      `That is the only case of ${challenge.id}, so anything would pass. Add another first.`,
    );
  const wasPinned = await hadCurrentPins(challenge);
  for (const { origin, index } of found.toReversed()) removeAt(challenge, origin, index);
  if (wasPinned) {
    const task = await Task.load(challenge);
    await pin(task).finally(() => task.rest());
  }
  return found.map(({ item }) => item);
}
