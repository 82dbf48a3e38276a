// Holds what `outcomes.*` and `score.*` give to what they must give.

import { pathText } from "../files/schema.ts";
import { fitValue, Misfit } from "../model/fit.ts";
import type { Value } from "../model/type.ts";
import type { Code } from "../session/session.ts";
import { asUtf8 } from "../solution/code-page.ts";
import { sourceText } from "../solution/solution.ts";
import { clip } from "../text/phrases.ts";
import { type Case, placeOf } from "./cases.ts";
import { codeFault } from "./code-limits.ts";
import type { Claim, OutcomeLister, Scorer, SourceText } from "./own-code.ts";

/** A code page's bytes become its characters. Any other source that is not UTF-8 has one character for each byte. */
export const asSourceText = ({ source, language }: Code): SourceText => ({
  text: sourceText(asUtf8(source, language.codePage)),
  language: language.id,
});

/** For a message. */
export function describeGiven(given: unknown): string {
  if (given === undefined || given === null) return "nothing";
  if (typeof given === "object") return Array.isArray(given) ? "a list" : "an object";
  return clip(typeof given === "string" ? JSON.stringify(given) : String(given), 60);
}

export async function outcomesOf(lister: OutcomeLister, cases: readonly Case[]): Promise<(Value[] | null)[]> {
  const lists = await lister.outcomes(cases);
  return cases.map((item, index) => {
    const fault = (what: string) => codeFault(lister.label, `${what}, ${placeOf(item)}`);
    const given = lists[index];
    if (given === null) return null;
    if (!Array.isArray(given)) throw fault(`must give a list of results, and gave ${describeGiven(given)}`);
    if (given.length === 0) throw fault("gave an empty list, so that no result could be right");
    const values = fitValue(given, { kind: "list", item: item.signature.returns });
    if (values instanceof Misfit)
      throw fault(`gave a list whose ${pathText(["outcome", ...values.path])} ${values.message}`);
    return values as Value[];
  });
}

export async function scoreFrom(
  scorer: Scorer,
  solution: Code,
  size: number,
  results: readonly Claim[],
): Promise<number> {
  const given = await scorer.score(asSourceText(solution), size, results);
  const score = typeof given === "bigint" ? Number(given) : given;
  // Adding 0 turns -0 into 0.
  if (typeof score === "number" && Number.isFinite(score)) return score + 0;
  throw codeFault(scorer.label, `must give a finite number, and gave ${describeGiven(given)}`);
}
