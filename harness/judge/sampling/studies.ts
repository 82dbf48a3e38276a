// Chooses the cases of a random challenge that are run many times.

import { type Case, inputText } from "../../challenge/cases.ts";
import { canonicalText, tidyResult } from "../../challenge/compare.ts";
import type { OutcomeList } from "../../challenge/outcomes.ts";
import type { Suite } from "../../challenge/suite.ts";
import type { Value } from "../../model/type.ts";
import type { TaskToJudge } from "../task.ts";
import { RISK } from "./effort.ts";
import { Sample } from "./sample.ts";

/** Of the generated cases, how many are looked at, how many of those are sampled, and how many more in full. */
const GENERATED = { considered: 200, sampled: 20, inFull: 4 };
/** The other generated cases are only cleared of a bias as large as this. */
const ROUGH_BIAS = 0.1;

interface Chosen {
  item: Case;
  outcomes: OutcomeList | null;
  leastBias: number;
}

/** One case, with the results that it has had. */
export class Study {
  readonly item: Case;
  readonly outcomes: OutcomeList | null;
  readonly leastBias: number;
  readonly sample: Sample;
  /** The results that the sample's numbers stand for. */
  readonly values: Value[];
  /** The time that its runs have taken. */
  ms = 0;
  private readonly numbers = new Map<string, number>();

  constructor(
    { item, outcomes, leastBias }: Chosen,
    private readonly challenge: TaskToJudge["challenge"],
    risk: number,
  ) {
    [this.item, this.outcomes, this.leastBias] = [item, outcomes, leastBias];
    this.values = outcomes?.values ?? [];
    this.sample = new Sample({ chances: outcomes?.chances ?? null, isFair: challenge.fair === true, risk });
  }

  keyOf(result: Value): string {
    return canonicalText(tidyResult(result, this.challenge.io));
  }

  hasAccepted(key: string): boolean {
    return this.numbers.has(key);
  }

  /** Counts a result that is right. */
  add(key: string, result: Value): void {
    const number = this.numbers.get(key) ?? this.outcomes?.placeOf(result) ?? this.values.push(result) - 1;
    this.numbers.set(key, number);
    this.sample.add(number);
  }
}

const spreadOver = <Item>(items: readonly Item[], most: number) =>
  items.filter((_, at) => at % Math.ceil(items.length / most) === 0);

/** One case for each of the smallest numbers of outcomes, since a small bias shows soonest there. */
function simplestOf(chosen: readonly Chosen[]): Chosen[] {
  const bySize = new Map(chosen.flatMap((one) => (one.outcomes ? [[one.outcomes.values.length, one]] : [])));
  return [...bySize]
    .sort(([a], [b]) => a - b)
    .slice(0, GENERATED.inFull)
    .map(([, one]) => one);
}

/** Every written case that has a choice of results, and some generated ones. */
export async function studiesOf(task: TaskToJudge, { fixed, hidden, random }: Suite): Promise<Study[]> {
  const inputs = new Set<string>();
  const distinct = (cases: readonly Case[]) =>
    cases.filter((item) => !item.error && inputs.size < inputs.add(inputText(item)).size);
  const withChoice = async (cases: Case[]): Promise<Chosen[]> =>
    (await task.outcomeLists(cases))
      .map((outcomes, at) => ({ item: cases[at] as Case, outcomes, leastBias: 0 }))
      .filter(({ outcomes }) => outcomes?.values.length !== 1);
  const written = await withChoice(distinct([...fixed, ...hidden]));
  const generated = await withChoice(spreadOver(distinct(random), GENERATED.considered));
  const simplest = simplestOf(generated);
  const others = generated.filter((one) => !simplest.includes(one));
  const rough = spreadOver(others, GENERATED.sampled).map((one) => ({ ...one, leastBias: ROUGH_BIAS }));
  const all = [...written, ...simplest, ...rough];
  return all.map((one) => new Study(one, task.challenge, RISK / all.length));
}
