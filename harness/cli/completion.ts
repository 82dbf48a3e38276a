import { challengeIds } from "../challenge/challenge.ts";
import { findRoot } from "../contest/contest.ts";
import { BUILT_IN } from "../languages/index.ts";

const TAKES_ID = /^(show|check|submit|board|verify|fuzz|post)$/;

/** What may stand at the cursor, or nothing to leave it to yargs. `words` ends with the word being typed. */
export function completionsFor(words: string[]): string[] | undefined {
  const [name = "", ...rest] = words;
  if (rest.at(-1)?.startsWith("-")) return undefined;
  if (rest.at(-2) === "--lang") return BUILT_IN.map(({ id }) => id);
  if (rest.length === 1 && TAKES_ID.test(name)) {
    const root = findRoot();
    return root ? challengeIds({ root }) : [];
  }
  // An empty list makes the shell offer files.
  return rest.length > 0 && !rest.at(-2)?.startsWith("--") ? [] : undefined;
}
