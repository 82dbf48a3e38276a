// One case at a time, wherever it is written: in cases.json, in hidden.json or in plain files.

import { appendCases } from "../../../challenge/add-cases.ts";
import { type Case, inputText, shownInput } from "../../../challenge/cases.ts";
import type { Challenge } from "../../../challenge/challenge.ts";
import { pin } from "../../../challenge/pins.ts";
import { removeAt, replaceAt, writtenCases } from "../../../challenge/remove-cases.ts";
import { Task } from "../../../challenge/task.ts";
import { loadChallenge } from "../../../contest/challenges.ts";
import type { Contest } from "../../../contest/contest.ts";
import { takeBackRefutations } from "../../../contest/refutations/take-back.ts";
import { InputError } from "../../../errors.ts";
import { hashOf } from "../../../files/hash.ts";
import { clip } from "../../../text/phrases.ts";
import { caseWith, checkedCase, type NewCase, removeCase, writtenAnswer } from "../cases.ts";
import { changeChallenge } from "./change-challenge.ts";

export interface ListedCase {
  /** A hash of the case as it is written, which names it for a change. */
  version: string;
  hidden: boolean;
  /** As JSON, or a call. */
  input: string;
  /** As JSON. It is empty where the reference supplies it. */
  expected: string;
  error: boolean;
  /** Its input or its answer is too long to give whole. */
  isClipped: boolean;
}

const MAX_LISTED = 1000;
const MAX_TEXT = 4000;

const versionOf = (item: Case) =>
  hashOf(JSON.stringify([item.origin, inputText(item), item.expected, item.error]));

export function listCases(challenge: Challenge): { cases: ListedCase[]; caseCount: number } {
  const all = writtenCases(challenge);
  const cases = all.slice(0, MAX_LISTED).map(({ item, origin }) => {
    const [input, expected] = [inputText(item), JSON.stringify(item.expected) ?? ""];
    return {
      version: versionOf(item),
      hidden: origin === "hidden",
      input: clip(input, MAX_TEXT),
      expected: clip(expected, MAX_TEXT),
      error: item.error ?? false,
      isClipped: Math.max(input.length, expected.length) > MAX_TEXT,
    };
  });
  return { cases, caseCount: all.length };
}

function findCase(challenge: Challenge, version: string) {
  const found = writtenCases(challenge).find(({ item }) => versionOf(item) === version);
  if (found) return found;
  throw new InputError("That case has been changed or removed since you loaded it, so nothing was saved.");
}

export function removeListedCase(contest: Contest, id: string, version: string) {
  const { item } = findCase(loadChallenge(contest, id), version);
  return removeCase(contest, id, item.call ?? item.input);
}

/** Puts a new case in the place of one that `listCases` gave. It is checked as by `addCase`. */
export async function editCase(contest: Contest, id: string, version: string, request: NewCase) {
  const live = loadChallenge(contest, id);
  const origin = request.hidden ? "hidden" : "fixed";
  const bare = caseWith(live, request.input, origin);
  const was = findCase(live, version).item;
  const isNewInput = inputText(was) !== inputText(bare);
  const item: Case = { ...bare, expected: writtenAnswer(bare, request), error: request.error || undefined };
  return changeChallenge(contest, id, {
    action: "edit-case",
    details: { hidden: origin === "hidden", input: clip(JSON.stringify(shownInput(item)), 200) },
    async make(copy) {
      const challenge = loadChallenge(copy, id);
      const old = findCase(challenge, version);
      if (isNewInput && writtenCases(challenge).some((each) => inputText(each.item) === inputText(item)))
        throw new InputError(`${id} has a case with this input already.`);
      // Where it can, it keeps its place, since the first cases are the examples.
      if (old.origin !== origin || !replaceAt(challenge, origin, old.index, item)) {
        removeAt(challenge, old.origin, old.index);
        appendCases(challenge, origin, [item]);
      }
      const task = await Task.load(challenge);
      await checkedCase(task, request)
        .then(() => pin(task))
        .finally(() => task.rest());
      return { challenge: id };
    },
    afterwards: async () => isNewInput && takeBackRefutations(live, was),
  });
}
