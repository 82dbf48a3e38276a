import { hashOf } from "../files/hash.ts";
import { type Case, inputText } from "./cases.ts";
import type { Task } from "./task.ts";

/** A low `random` would otherwise make thousands of rounds, each of which loads the solution again. */
const MIN_ROUND = 100;
/** Of the kept cases as JSON. They take several times that in memory. */
const MAX_KEPT_CHARS = 8_000_000;

/** The rounds of the task that was last asked for, since each of its entries meets the same ones. */
let kept: { task: Task; rounds: Map<string, Promise<readonly Case[]>>; chars: number } | undefined;

export const finalSeed = (standing: string, round: number, size: number) =>
  hashOf(standing, "final", String(round), String(size));

function roundOf(task: Task, seed: string, size: number): Promise<readonly Case[]> {
  if (kept?.task !== task) kept = { task, rounds: new Map(), chars: 0 };
  const store = kept;
  const known = store.rounds.get(seed);
  if (known) return known;
  const drawn = task
    .under({ random: size })
    .suite(seed)
    .then(({ random }) => random);
  store.rounds.set(seed, drawn);
  drawn.then(
    (cases) => {
      for (const { input, expected } of cases) store.chars += JSON.stringify([input, expected]).length;
      if (store.chars > MAX_KEPT_CHARS) store.rounds.delete(seed);
    },
    () => store.rounds.delete(seed),
  );
  return drawn;
}

const inputsOf = (cases: readonly Case[]) =>
  cases
    .map(({ input }) => JSON.stringify(input))
    .sort()
    .join();

/** At least `count` cases that follow from the standing seed, a round at a time, so that they need not fit in memory. */
export async function* finalRounds(
  task: Task,
  standing: string,
  count: number,
): AsyncGenerator<readonly Case[]> {
  let previous: readonly Case[] = [];
  for (let [round, drawn] = [0, 0]; drawn < count; round++) {
    const size = Math.min(Math.max(task.challenge.random, MIN_ROUND), count - drawn);
    const cases = await roundOf(task, finalSeed(standing, round, size), size);
    // A generator that lists its whole domain ignores the size, and has nothing new the second time.
    if (cases.length !== size && inputsOf(cases) === inputsOf(previous)) return;
    yield cases;
    [previous, drawn] = [cases, drawn + cases.length];
  }
}

/** A random case, made again from its `inputText`, with the answer that the reference gives now. */
export async function drawnCase(task: Task, text: string): Promise<Case> {
  const item = task.caseFrom(task.challenge.shape.kind === "several" ? text : JSON.parse(text));
  const [expected] = (await task.solve([item])) ?? [];
  return { ...item, origin: "random", expected };
}

/** Names an input together with its answer, so that a ruling on it ends when the reference is mended. */
export const caseKey = (item: Case) => hashOf(inputText(item), JSON.stringify(item.expected ?? null));
