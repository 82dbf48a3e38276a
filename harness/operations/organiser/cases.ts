import { inspect } from "node:util";
import { addCases } from "../../challenge/add-cases.ts";
import { CaseReader } from "../../challenge/case-reader.ts";
import { type Case, shownInput } from "../../challenge/cases.ts";
import type { Challenge } from "../../challenge/challenge.ts";
import { agrees } from "../../challenge/compare.ts";
import { decodedAnswer } from "../../challenge/image/decoding.ts";
import { kindOf } from "../../challenge/kinds/index.ts";
import { loadOwnCode } from "../../challenge/load-own-code.ts";
import { removeCases } from "../../challenge/remove-cases.ts";
import { Task } from "../../challenge/task.ts";
import { audit } from "../../contest/audit.ts";
import { loadChallenge } from "../../contest/challenges.ts";
import type { Contest } from "../../contest/contest.ts";
import { publish, withBoardLock } from "../../contest/publish.ts";
import { StoredScoreboard } from "../../contest/ranking/stored-scoreboard.ts";
import { takeBackRefutations } from "../../contest/refutations/take-back.ts";
import { isServed } from "../../contest/served.ts";
import { ChallengeError, InputError } from "../../errors.ts";
import { parseJson } from "../../files/json.ts";
import { pathText } from "../../files/schema.ts";
import { fitValue, Misfit } from "../../model/fit.ts";
import { answerText } from "../../model/image/pixels.ts";
import type { Value } from "../../model/type.ts";
import { parseExactly } from "../../text/json-numbers.ts";
import { clip } from "../../text/phrases.ts";

export interface NewCase {
  /** The arguments, as a list or as its JSON. In a challenge of several functions, a call. */
  input: readonly unknown[] | string;
  /** Needed only where there is neither a reference nor a checker. */
  expected?: unknown;
  /** The case passes when the solution fails. */
  error?: boolean;
  hidden?: boolean;
}

export interface AddedCase {
  challenge: string;
  hidden: boolean;
  input: Value[];
  /** Null where an error is expected, or a checker alone judges. */
  expected: Value | null;
  /** Whether a server is running on the folder. It rejudges by itself; otherwise `score` does. */
  isServed: boolean;
}

/** Reads a value that the organiser typed, keeping every digit of a big integer. */
const typedValue = (label: string, json: string): unknown =>
  parseJson(Buffer.from(json), label, parseExactly).value;

export const typedAnswer = (json: string | undefined) =>
  json === undefined ? undefined : typedValue("The expected answer", json);

const brief = (value: unknown) => answerText(value, 200);

export function writtenAnswer({ signature }: Case, { expected, error }: NewCase): Value | undefined {
  if (error && expected !== undefined) throw new InputError("Expect an answer or an error, not both.");
  const value = expected === undefined ? undefined : fitValue(expected, signature.returns);
  if (value instanceof Misfit)
    throw new InputError(`${pathText(["expected", ...value.path])} ${value.message}.`);
  return value;
}

async function requireReferenceFails(task: Task, item: Case): Promise<void> {
  // `Task` would take an answer of the wrong type, such as NaN, for a failure.
  const code = await loadOwnCode(task.challenge, [...task.fixed, ...task.hidden]);
  const answers = await code.reference
    ?.solve([item])
    .catch((error) => {
      if (!(error instanceof ChallengeError)) throw error;
    })
    .finally(() => code.rest?.());
  if (answers)
    throw new InputError(
      `The reference answers this input, with ${clip(inspect(answers[0]), 200)}, so a right solution need not fail on it. Expect that answer, or make the reference fail.`,
    );
}

export function caseWith(challenge: Challenge, input: NewCase["input"], origin: Case["origin"]): Case {
  const reader = new CaseReader(challenge);
  const isJson = typeof input === "string" && reader.key === "input";
  return reader.fromInput(isJson ? typedValue("The input", input) : input, origin);
}

async function withAnswer(task: Task, item: Case, request: NewCase): Promise<Case> {
  const { error } = request;
  const blame = (problem: string) => new InputError(`The expected answer is ${problem}.`);
  const written = await decodedAnswer(item.signature.returns, writtenAnswer(item, request), blame);
  if (error) {
    await requireReferenceFails(task, item);
    return { ...item, error };
  }
  const { id, compare, io } = task.challenge;
  const [solved] = (await task.solve([item])) ?? [];
  const answer = solved === undefined ? written : solved;
  if (task.hasChecker) return { ...item, expected: answer };
  if (answer === undefined)
    throw new InputError(`${id} has no reference to supply the answer. Give the expected answer.`);
  if (written !== undefined && !agrees(written, answer, compare, io))
    throw new InputError(`The reference gives ${brief(answer)}, not ${brief(written)}. Mend one of them.`);
  return { ...item, expected: answer };
}

export async function checkedCase(task: Task, request: NewCase): Promise<Case> {
  const { challenge } = task;
  if (!kindOf(challenge).needsCases)
    throw new InputError(`${challenge.id} is of a kind that takes no cases.`);
  const { input, hidden, error } = request;
  const item = caseWith(challenge, input, hidden ? "hidden" : "fixed");
  // A case that expects an error is there to break the rules of the input.
  const [violation] = error ? [] : await task.violations([item]);
  if (violation !== undefined) throw new InputError(`The validator refuses this input: ${violation}`);
  return withAnswer(task, item, request);
}

/** Adds a case to cases.json or hidden.json, once the signature and the validator allow its input. */
export async function addCase(contest: Contest, id: string, request: NewCase): Promise<AddedCase> {
  const task = await Task.load(loadChallenge(contest, id));
  const item = await checkedCase(task, request).finally(() => task.rest());
  const hidden = item.origin === "hidden";
  const input = shownInput(item);
  await withBoardLock(contest, async () => {
    // Another case may have been added meanwhile.
    const latest = await Task.load(task.challenge);
    const added = await addCases(latest, [item], hidden ? "hidden" : "fixed").finally(() => latest.rest());
    if (added === 0) throw new InputError(`${id} has a case with this input already.`);
    audit(contest, "add-case", { challenge: id, hidden, input: brief(input) });
  });
  return { challenge: id, hidden, input, expected: item.expected ?? null, isServed: isServed(contest.root) };
}

export interface RemovedCase extends Omit<AddedCase, "expected"> {
  /** How many refutations it had made. */
  refutations: number;
}

/** Removes the case that has this input, visible or hidden, and takes back any refutation that it made. */
export async function removeCase(
  contest: Contest,
  id: string,
  written: NewCase["input"],
): Promise<RemovedCase> {
  const challenge = loadChallenge(contest, id);
  const item = caseWith(challenge, written, "fixed");
  const input = shownInput(item);
  return withBoardLock(contest, async () => {
    new StoredScoreboard(contest.root);
    const removed = await removeCases(challenge, item);
    const refutations = await takeBackRefutations(challenge, item);
    if (removed.length + refutations === 0)
      throw new InputError(`${id} has no case with the input ${brief(input)}.`);
    const hidden = removed.length > 0 && removed.every(({ origin }) => origin === "hidden");
    audit(contest, "remove-case", { challenge: id, hidden, input: brief(input) });
    if (refutations > 0) await publish(contest, id);
    return { challenge: id, hidden, input, refutations, isServed: isServed(contest.root) };
  });
}
