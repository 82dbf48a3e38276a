import type { Case } from "../../challenge/cases.ts";
import { drawnCase } from "../../challenge/final-cases.ts";
import type { Task } from "../../challenge/task.ts";
import { ChallengeError, SolutionError } from "../../errors.ts";
import { readOwnInput } from "../../judge/own-input.ts";
import type { Offer } from "./offers.ts";

/** The case goes to every golfer and every worker, and into each later judging. */
export const MAX_OFFERED_KIB = { input: 16, answer: 64 };

const isOver = (text: string, kiB: number) => Buffer.byteLength(text) > kiB * 1024;

/** An offered input, held to the size limit, the signature and the validator. Nothing else has run on it. */
export async function readOfferedInput(task: Task, text: string): Promise<Case> {
  if (isOver(text, MAX_OFFERED_KIB.input))
    throw new SolutionError(
      `The input is over the limit of ${MAX_OFFERED_KIB.input} KiB. Find a smaller one.`,
    );
  return readOwnInput(task, text);
}

/** The case that an offered input would become. With `showsCause`, an error may quote the reference. */
export async function offeredCase(task: Task, text: string, showsCause = false): Promise<Case> {
  const item = await readOfferedInput(task, text);
  const [answers] = await Promise.all([task.solve([item]), task.outcomeLists([item])]).catch((error) => {
    if (!(error instanceof ChallengeError)) throw error;
    throw new SolutionError(
      `The reference cannot answer this input. ${showsCause ? error.message : "Try another."}`,
    );
  });
  const expected = answers?.[0];
  if (isOver(JSON.stringify(expected ?? null), MAX_OFFERED_KIB.answer))
    throw new SolutionError(
      `The answer is over the limit of ${MAX_OFFERED_KIB.answer} KiB. Find a smaller input.`,
    );
  return { ...item, expected };
}

/** A final case came from the generator, so the limits on a golfer's input do not apply to it. */
export async function caseOfOffer(
  task: Task,
  { input, finalCase }: Pick<Offer, "input" | "finalCase">,
  showsCause = false,
): Promise<Case> {
  return finalCase
    ? { ...(await drawnCase(task, input)), origin: "fixed" }
    : offeredCase(task, input, showsCause);
}
