import { ChallengeError } from "../../errors.ts";

/** The challenge changed while something was judged on it, so the result was not stored. */
export interface Outdated {
  kind: "outdated";
  challenge: string;
}

export class KeepsChangingError extends ChallengeError {}

const MAX_TRIES = 5;

const isOutdated = (result: unknown): result is Outdated => Object(result).kind === "outdated";

/** Repeats `judgeAndKeep` until its result is not outdated. It must read the challenge anew each time. */
export async function untilCurrent<Result>(judgeAndKeep: () => Promise<Result | Outdated>): Promise<Result> {
  for (let tries = 1; ; tries++) {
    const result = await judgeAndKeep();
    if (!isOutdated(result)) return result;
    if (tries === MAX_TRIES)
      throw new KeepsChangingError(
        `challenges/${result.challenge} changed each time it was judged. Its own code must not write there.`,
      );
  }
}
