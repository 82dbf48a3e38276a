// In a random challenge, a result is right if it is among the outcomes of its input.

import type { Value } from "../model/type.ts";
import { clip, grouped } from "../text/phrases.ts";
import { type Case, inputText, placeOf } from "./cases.ts";
import { codeFault } from "./code-limits.ts";
import { agrees, canonicalText, tidyResult } from "./compare.ts";
import type { Definition } from "./definition.ts";
import { outcomesOf } from "./hook-results.ts";
import type { Claim, OutcomeLister } from "./own-code.ts";

type Rules = Pick<Definition, "compare" | "io">;
type Objections = (string | undefined)[];

/** For one input. Under a `compare` that is not exact, a result is compared with each outcome in turn. */
export const MAX_OUTCOMES = { exact: 100_000, inexact: 1000 };
/** Over all the inputs whose outcomes are kept. */
const MAX_KEPT = 500_000;
const BRIEF = { values: 8, length: 60 };

/** The first few of some results, for a message. */
export function briefList(values: readonly Value[], most = BRIEF.values): string {
  const shown = values.slice(0, most).map((value) => clip(JSON.stringify(value), BRIEF.length));
  return shown.join(", ") + (values.length > most ? ` and ${grouped(values.length - most)} more` : "");
}

/** The different results that one input allows. */
export class OutcomeList {
  readonly values: Value[] = [];
  /** Each one's share of the list, in which it may occur several times. */
  readonly chances: number[];
  private readonly places = new Map<string, number>();

  constructor(
    listed: readonly Value[],
    private readonly rules: Rules,
  ) {
    const counts: number[] = [];
    for (const value of listed) {
      const place = this.placeOf(value) ?? this.values.push(value) - 1;
      this.places.set(this.keyOf(value), place);
      counts[place] = (counts[place] ?? 0) + 1;
    }
    this.chances = counts.map((count) => count / listed.length);
  }

  private keyOf(value: Value): string {
    return canonicalText(tidyResult(value, this.rules.io));
  }

  /** Its index in `values`, if it is one of them. */
  placeOf(result: Value): number | undefined {
    const { compare, io } = this.rules;
    const known = this.places.get(this.keyOf(result));
    if (known !== undefined || compare === "exact") return known;
    const place = this.values.findIndex((value) => agrees(value, result, compare, io));
    return place < 0 ? undefined : place;
  }
}

/** Asks `outcomes.*` about each input once. */
export class OutcomeBook {
  private kept = new Map<string, OutcomeList | null>();
  private keptCount = 0;

  constructor(
    private readonly lister: OutcomeLister,
    private readonly rules: Rules,
    private readonly hasChecker: boolean,
  ) {}

  private read(item: Case, listed: Value[] | null): OutcomeList | null {
    const fault = (what: string) => codeFault(this.lister.label, `${placeOf(item)}, ${what}`);
    if (listed === null) {
      if (this.hasChecker) return null;
      throw fault("gave null, and there is no checker to judge the results. Add check.py or the like");
    }
    const most = MAX_OUTCOMES[this.rules.compare === "exact" ? "exact" : "inexact"];
    if (listed.length <= most) return new OutcomeList(listed, this.rules);
    throw fault(
      `listed over ${grouped(most)} outcomes. Give null there, and let a checker judge the results`,
    );
  }

  /** Null for a case whose outcomes are too many to list. */
  async lookUp(cases: readonly Case[]): Promise<(OutcomeList | null)[]> {
    if (this.keptCount > MAX_KEPT) [this.kept, this.keptCount] = [new Map(), 0];
    const { kept } = this;
    const keys = cases.map(inputText);
    const unknown = new Map(keys.flatMap((key, at) => (kept.has(key) ? [] : [[key, cases[at] as Case]])));
    const lists = unknown.size > 0 ? await outcomesOf(this.lister, [...unknown.values()]) : [];
    for (const [at, [key, item]] of [...unknown].entries()) {
      const outcomes = this.read(item, lists[at] ?? null);
      kept.set(key, outcomes);
      this.keptCount += 1 + (outcomes?.values.length ?? 0);
    }
    return keys.map((key) => kept.get(key) ?? null);
  }

  /** For each claim, why it is wrong. `check` gets those that the lists do not rule out. */
  async objections(
    claims: readonly Claim[],
    check: (claims: readonly Claim[]) => Promise<Objections>,
  ): Promise<Objections> {
    const lists = await this.lookUp(claims.map(({ item }) => item));
    const unlisted = claims.map(({ output }, at) => {
      const outcomes = lists[at];
      return outcomes && outcomes.placeOf(output) === undefined
        ? `gave a result that is not among the outcomes: ${briefList(outcomes.values)}`
        : undefined;
    });
    if (!this.hasChecker) return unlisted;
    const checked = (await check(claims.filter((_, at) => unlisted[at] === undefined))).values();
    return unlisted.map((objection) => objection ?? checked.next().value);
  }
}
