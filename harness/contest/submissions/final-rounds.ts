// Judges a solution that has passed on the final cases.

import type { Case } from "../../challenge/cases.ts";
import { caseKey, finalRounds, finalSeed } from "../../challenge/final-cases.ts";
import { caseCount, type Suite } from "../../challenge/suite.ts";
import type { Attempt } from "../../judge/attempt.ts";
import { failureOf, withTrueVerdict } from "../../judge/explain.ts";
import { type Fault, isLimitVerdict, isOverLimit } from "../../judge/fault.ts";
import type { Judge, Judgement } from "../../judge/judge.ts";
import { judgeSolution } from "../../judge/judge-solution.ts";
import { failedRepeat, REPEATS, type Repeats } from "../../judge/repeats.ts";
import { describeBreach, totalMeter } from "../../session/limits.ts";
import type { Entrant, FurtherJudgement } from "./entrant.ts";
import { requireSoundTool, runFurther, withEntrant } from "./entrant.ts";

export interface FinalCases {
  count: number;
  /** The `caseKey` of each that the organiser has ruled out. */
  leftOut: readonly string[];
}

/** How many times a new convention may take over before the failure stands. */
const MAX_RESTARTS = 3;

const repeatsFor = ({ count }: FinalCases): Repeats => ({
  ...REPEATS.final,
  most: Math.min(REPEATS.final.most, count),
});

const allowed = (cases: readonly Case[], { leftOut }: FinalCases) =>
  leftOut.length === 0 ? cases : cases.filter((item) => !leftOut.includes(caseKey(item)));

async function suiteOf({ task }: Entrant, seed: string, finals: FinalCases): Promise<Suite> {
  const suite = await task.suite(seed);
  return { ...suite, random: allowed(suite.random, finals) };
}

/** The final cases, `size` at a time. */
export async function* batchesOf({ task, standing }: Entrant, finals: FinalCases, size: number) {
  let waiting: Case[] = [];
  for await (const round of finalRounds(task, standing, finals.count)) {
    waiting = waiting.concat(allowed(round, finals));
    while (waiting.length >= size) yield waiting.splice(0, size);
  }
  if (waiting.length > 0) yield waiting;
}

/** A judgement, and the case to try the other conventions on, if one of them might pass it. */
type Run = FurtherJudgement & { doubtful?: Case };

async function runOfFault(
  { task }: Entrant,
  attempt: Attempt,
  found: Fault,
  { convention }: Judgement,
): Promise<Run> {
  const fault = await withTrueVerdict(found, attempt);
  const { verdict, item } = fault;
  // It is right only sometimes, so trying again would give luck another chance.
  const passesAlone = item && !isOverLimit(fault) && !(await attempt.runAlone(item)).fault;
  const failure = await failureOf({ ...fault, passesAlone, readable: false }, task, convention ?? undefined);
  const doubtful = passesAlone || item?.origin !== "random" ? undefined : item;
  return { verdict, convention, failure, failedCase: item, doubtful };
}

async function runRounds(
  entrant: Entrant,
  judge: Judge,
  suite: Suite,
  finals: FinalCases,
  perProcess: number,
): Promise<Run> {
  const { task, lanes } = entrant;
  const first = await judge.judge(suite);
  await requireSoundTool(entrant, first);
  let attempt = judge.passing;
  if (!attempt) return first;
  const { convention } = first;
  const { limits, random } = task.challenge;
  const totalMs = Math.ceil(limits.totalMs * Math.max(1, finals.count / random));
  const meter = totalMeter({ ...limits, totalMs });
  let ran = 0;
  for await (const cases of batchesOf(entrant, finals, perProcess)) {
    // A program starts afresh for each case anyway.
    attempt = await runFurther(attempt, cases, { meter, lanes, isolated: convention?.kind === "function" });
    ran += cases.length;
    const { fault } = attempt;
    if (fault?.verdict === "timeout" && !fault.hung)
      return {
        verdict: "timeout",
        convention,
        failure: { message: describeBreach("total", { ...limits, totalMs }) },
      };
    if (fault) return runOfFault(entrant, attempt, fault, first);
  }
  // A domain that is listed whole ends early, and may have only a few cases.
  const isListed = ran + finals.leftOut.length < finals.count;
  const mayRepeat = isListed || judge.grader.isSampling;
  const unlucky = mayRepeat ? await failedRepeat(attempt, suite, repeatsFor(finals)) : undefined;
  return unlucky?.fault ? runOfFault(entrant, unlucky, unlucky.fault, first) : first;
}

/** `isCareful` gives one process no more cases than this challenge's own suite has. */
async function judgeInRounds(
  entrant: Entrant,
  finals: FinalCases,
  isCareful: boolean,
): Promise<FurtherJudgement> {
  const suite = await suiteOf(entrant, entrant.standing, finals);
  // Starting a process for every few cases is slow, and few solutions need it.
  const perProcess = Math.max(caseCount(suite), isCareful ? 1 : REPEATS.stored.most);
  const doubted: Case[] = [];
  for (;;) {
    const { doubtful, ...judgement } = await withEntrant(entrant, suite.signatures, (judge) =>
      runRounds(entrant, judge, { ...suite, random: [...suite.random, ...doubted] }, finals, perProcess),
    );
    const mayBeOurSize = !isCareful && isLimitVerdict(judgement.verdict);
    if (!doubtful || mayBeOurSize || doubted.push(doubtful) > MAX_RESTARTS) return judgement;
  }
}

/** A driver for several functions is built for the calls of one suite, so each round is a whole suite. */
async function judgeInSuites(entrant: Entrant, finals: FinalCases): Promise<FurtherJudgement> {
  const { task, standing } = entrant;
  const { random } = task.challenge;
  const judgeOn = async (seed: string) => {
    const suite = await suiteOf(entrant, seed, finals);
    return withEntrant(entrant, suite.signatures, (judge) => judge.judge(suite));
  };
  let judgement = await judgeOn(standing);
  await requireSoundTool(entrant, judgement);
  for (let round = 0; round * random < finals.count && judgement.verdict === "pass"; round++)
    judgement = await judgeOn(finalSeed(standing, round, random));
  return judgement;
}

function judgeOnce(entrant: Entrant, finals: FinalCases, isCareful: boolean): Promise<FurtherJudgement> {
  const { runner, task, solution, standing, hint, lanes } = entrant;
  if (task.hasGenerator)
    return task.commonSignatures ? judgeInRounds(entrant, finals, isCareful) : judgeInSuites(entrant, finals);
  return judgeSolution(runner, task, solution, [standing], {
    hint,
    lanes,
    terse: true,
    repeats: repeatsFor(finals),
  });
}

/** Judges on the standing cases and on many more, or on the same few many times. `totalMs` grows with their number. */
export async function judgeFinalCases(entrant: Entrant, finals: FinalCases): Promise<FurtherJudgement> {
  const judgement = await judgeOnce(entrant, finals, false);
  // The machine's load may have broken a limit, or the many cases that one process got.
  return isLimitVerdict(judgement.verdict) ? judgeOnce(entrant, finals, true) : judgement;
}
