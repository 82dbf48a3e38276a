import type { SentSubmission } from "../../contest/visibility/challenge-view.ts";
import { betterFirst } from "../../model/merit.ts";

/** The best of one challenge that passes, and the earliest of those. One that takes a rank beats any that does not. */
export const bestOf = (oldestFirst: readonly SentSubmission[]): SentSubmission | undefined =>
  oldestFirst
    .filter(({ verdict }) => verdict === "pass")
    .sort((a, b) => Number(Boolean(a.unranked)) - Number(Boolean(b.unranked)) || betterFirst(a)(a, b))[0];
