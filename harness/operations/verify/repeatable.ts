// Stored verdicts and pinned answers rest on a reference that always gives the same answer to the same input.

import { solveAll } from "../../challenge/answers.ts";
import { CaseReader } from "../../challenge/case-reader.ts";
import type { Case } from "../../challenge/cases.ts";
import type { Challenge } from "../../challenge/challenge.ts";
import { parSolution } from "../../challenge/code.ts";
import { canonicalText } from "../../challenge/compare.ts";
import { loadOwnCode } from "../../challenge/load-own-code.ts";
import type { OwnCode, Reference } from "../../challenge/own-code.ts";
import { isForeseen } from "../../errors.ts";
import { sourceText } from "../../solution/solution.ts";
import { brief, caseLabel } from "./step.ts";

/** An answer that follows the date does not change while `verify` runs, so the usual ways to ask for the time are looked for. */
const READS_CLOCK = new RegExp(
  [
    /\bnew Date\b(?!\s*\(\s*[^\s)])|\bDate\(\)/,
    /\b(\w*Date\w*|Time|Instant|Year|Calendar|date|datetime|time|performance)(\.|::)(now|Now|utcnow|today|Today|getInstance)\b/,
    /\b(time|microtime|time_ns|localtime|gmtime|ctime|asctime)\s*\(\s*(0|NULL|nullptr|true)?\s*\)/,
    /\b(currentTimeMillis|getCurrentTime|getZonedTime|gettimeofday|os\.date|Sys\.(time|Date))\b/,
    /\b(strftime|date)\s*\(\s*("[^"\n]*"|'[^'\n]*')\s*\)|\bdate\s+['"]?\+/,
  ]
    .map(({ source }) => source)
    .join("|"),
);

const SAMPLE = 50;
/** Two copies of the reference take turns, at least once each. */
const ROUNDS = { most: 40, ms: 500 };
const RULE =
  'An answer must follow from its input alone. For random output, write "kind": "random" and list the allowed results in outcomes.py or outcomes.ts';

async function sampleOf(
  challenge: Challenge,
  { generator }: OwnCode,
  reader: CaseReader,
  fixed: Case[],
): Promise<Case[]> {
  const drawn = challenge.random > 0 ? await generator?.generate(challenge.id, SAMPLE) : [];
  const random = (drawn ?? []).slice(0, SAMPLE).map((input) => reader.fromInput(input, "random"));
  return [...fixed.filter(({ error }) => !error).slice(0, SAMPLE), ...random];
}

async function changingAnswer(references: Reference[], cases: Case[]): Promise<string | undefined> {
  const answersOf = (round: number) => solveAll(references[round % references.length] as Reference, cases);
  const [first, started] = [await answersOf(0), performance.now()];
  for (
    let round = 1;
    round === 1 || (round < ROUNDS.most && performance.now() - started < ROUNDS.ms);
    round++
  ) {
    const again = await answersOf(round);
    const at = first.findIndex(
      (answer, index) => canonicalText(answer) !== canonicalText(again[index] ?? null),
    );
    const item = cases[at];
    if (item)
      return `is random, or keeps state: on ${caseLabel(item)} it gave ${brief(first[at])} and then ${brief(again[at])}`;
  }
  return undefined;
}

async function whyAnswersChange(challenge: Challenge): Promise<string | undefined> {
  const reader = new CaseReader(challenge);
  const { fixed } = reader.readToJudge();
  const copies = [await loadOwnCode(challenge, fixed), await loadOwnCode(challenge, fixed)] as const;
  try {
    const references = copies.flatMap(({ reference }) => reference ?? []);
    if (references.length === 0) return undefined;
    const clock = READS_CLOCK.exec(sourceText((await parSolution(challenge))?.source ?? new Uint8Array()));
    if (clock) return `reads the clock, with ${clock[0]}`;
    return await changingAnswer(references, await sampleOf(challenge, copies[0], reader, fixed));
  } finally {
    await Promise.all(copies.map((code) => code.rest?.()));
  }
}

/** Why the reference may give another answer another time. A challenge that is broken in other ways is left to the other steps. */
export async function whyNotRepeatable(challenge: Challenge): Promise<string | undefined> {
  try {
    const cause = await whyAnswersChange(challenge);
    return cause && `${cause}. ${RULE}`;
  } catch (error) {
    if (isForeseen(error)) return undefined;
    throw error;
  }
}
