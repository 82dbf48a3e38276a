import { SolutionError } from "../errors.ts";
import { splitWords } from "../text/shell.ts";
import type { Language } from "./language.ts";

export const MAX_FLAGS_LENGTH = 1024;

/** Among `freeFlags`, it makes every flag free. */
export const ANY_FLAG = "*";

export function checkFlags(flags: string): void {
  if (flags.length > MAX_FLAGS_LENGTH || /[\p{Cc}\p{Cs}]/u.test(flags)) {
    throw new SolutionError(
      `Flags must be one line of at most ${MAX_FLAGS_LENGTH} characters. Shorten --flags.`,
    );
  }
}

/** The text that is paid for. A switch is free only once, or repeats could spell out code. */
export function paidFlags(flags: string, language: Pick<Language, "freeFlags" | "valueFlags">): string {
  if (flags === "" || language.freeFlags.includes(ANY_FLAG)) return "";
  const unused = new Set(language.freeFlags);
  const isFree = (word: string) => {
    const switches =
      unused.has(word) || !/^-\w+$/.test(word) ? [word] : [...word.slice(1)].map((key) => `-${key}`);
    if (new Set(switches).size < switches.length || !switches.every((flag) => unused.has(flag))) return false;
    if (switches.slice(0, -1).some((flag) => language.valueFlags?.includes(flag))) return false;
    for (const flag of switches) unused.delete(flag);
    return true;
  };
  return splitWords(flags)
    .filter((word) => !isFree(word))
    .join(" ");
}
