import { CONVENTION_PARTS, type Convention } from "../model/convention.ts";
import { plural } from "../text/phrases.ts";
import { shellWord } from "../text/shell.ts";
import type { Result } from "./judging.ts";

const MAX_NAMED = 6;

const conventionOf = ({ attempt, executable }: Result): Convention =>
  attempt?.candidate.convention ?? { kind: executable.plan.kind };

/** The options that choose `wanted` over `reported`. */
function optionsFor(wanted: Convention, reported: Convention): string {
  const words = CONVENTION_PARTS.flatMap((part) => {
    const value = wanted[part];
    if (value === undefined || value === "" || value === reported[part]) return [];
    if (typeof value === "boolean") return value ? [] : `--no-${part}`;
    return `--${part} ${/^[\w,-]+$/.test(value) ? value : shellWord(value)}`;
  });
  return words.join(" ");
}

/** Ends a failure's message, if the search stopped with conventions that had only had a short look. */
export function cutShortNote(failures: Result[], reported: Result): string {
  const others = [...new Set(failures)].filter((result) => result.isCutShort && result !== reported);
  if (others.length === 0) return "";
  const options = new Set(others.map((other) => optionsFor(conventionOf(other), conventionOf(reported))));
  const named = [...options].filter(Boolean).slice(0, MAX_NAMED);
  const count = `${plural(others.length, "other way")} to call it ${others.length > 1 ? "were" : "was"} cut short`;
  return `; ${count}. A submission tries them all${named.length > 0 ? `, or choose one with: ${named.join(" | ")}` : ""}`;
}
