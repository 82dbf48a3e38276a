// Proves the outcomes of a random challenge, and says what sampling can show of them.

import type { Case } from "../../challenge/cases.ts";
import { parSolution } from "../../challenge/code.ts";
import { junkOf } from "../../challenge/junk.ts";
import type { OutcomeList } from "../../challenge/outcomes.ts";
import { casesOf } from "../../challenge/suite.ts";
import type { Task } from "../../challenge/task.ts";
import { RISK } from "../../judge/sampling/effort.ts";
import { Sample } from "../../judge/sampling/sample.ts";
import { plural } from "../../text/phrases.ts";
import { brief, caseLabel, type Outcome } from "./step.ts";

/** Of the cases, and of each one's outcomes, how many go to the checker. */
const CHECKED = { cases: 60, outcomes: 50 };

interface Listed {
  item: Case;
  outcomes: OutcomeList | null;
}

async function listedCases(task: Task, seed: string): Promise<Listed[]> {
  const cases = casesOf(await task.suite(seed)).filter(({ error }) => !error);
  const lists = await task.outcomeLists(cases);
  return cases.map((item, at) => ({ item, outcomes: lists[at] ?? null }));
}

/** The order of a list does not matter, so it may come from a set. */
const spelled = (list: unknown[] | null | undefined) =>
  list
    ?.map((value) => JSON.stringify(value))
    .sort()
    .join();

export async function verifyOutcomes(task: Task, seed: string): Promise<Outcome> {
  const listed = await listedCases(task, seed);
  const some = listed.slice(0, CHECKED.cases).map(({ item }) => item);
  const [first, second] = [await task.outcomes(some), await task.outcomes(some)];
  const changed = some.find((_, at) => spelled(first[at]) !== spelled(second[at]));
  if (changed)
    return [
      "failed",
      `gave two different lists on ${caseLabel(changed)}. List every allowed result, and draw none`,
    ];
  if (listed.every(({ outcomes }) => outcomes?.values.length === 1))
    return ["failed", "gives every case one outcome, so nothing is random. Add a case that has several"];
  const isFair = task.challenge.fair === true;
  const seesAll = ({ outcomes }: Listed) =>
    outcomes !== null && new Sample({ chances: outcomes.chances, isFair, risk: RISK }).needsEveryOutcome;
  const choices = listed.filter(({ outcomes }) => outcomes?.values.length !== 1);
  const whole = choices.filter(seesAll).length;
  if (whole === 0)
    return [
      "note",
      "no case has so few outcomes that all must occur, so an answer that gives only some of them can pass. Add a smaller case",
    ];
  const partly =
    whole < choices.length ? `; ${plural(choices.length - whole, "more has", "more have")} too many` : "";
  return [
    "ok",
    `every outcome must occur${isFair ? ", in its share," : ""} on ${plural(whole, "case")}${partly}`,
  ];
}

/** A checker gets the listed outcomes too. Junk that it accepts may be a right result, which no answer can always give. */
export async function verifyOutcomeChecker(task: Task, seed: string): Promise<Outcome> {
  const solution = (await parSolution(task.challenge)) ?? new Uint8Array();
  const listed = await listedCases(task, seed);
  const claims = listed
    .slice(0, CHECKED.cases)
    .flatMap(({ item, outcomes }) =>
      (outcomes?.values ?? []).slice(0, CHECKED.outcomes).map((output) => ({ item, output })),
    );
  const objections = await task.objections(claims, solution);
  for (const [at, { item, output }] of claims.entries())
    if (objections[at] !== undefined)
      return ["failed", `rejects the outcome ${brief(output)} on ${caseLabel(item)}: ${objections[at]}`];
  const unlisted = listed.filter(({ outcomes }) => !outcomes).slice(0, CHECKED.cases);
  const junk = unlisted.flatMap(({ item }) =>
    junkOf(item.signature.returns).map((output) => ({ item, output })),
  );
  if (junk.length === 0) return ["ok", "accepts the listed outcomes"];
  const isLax = (await task.objections(junk, solution)).every((objection) => objection === undefined);
  return isLax
    ? ["note", "accepts every kind of junk where the outcomes are not listed"]
    : ["ok", "accepts the listed outcomes, and rejects junk where there are none"];
}
