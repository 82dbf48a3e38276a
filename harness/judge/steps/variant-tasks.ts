// What each variant is judged on. There may be many, so they share the work that would grow with their number.

import type { Case } from "../../challenge/cases.ts";
import { kindOf, readingIo } from "../../challenge/kinds/index.ts";
import type { Suite } from "../../challenge/suite.ts";
import type { Convention } from "../../model/convention.ts";
import type { Limits } from "../../model/limits.ts";
import type { Signature } from "../../model/signature.ts";
import type { Value } from "../../model/type.ts";
import type { Repeats } from "../repeats.ts";
import { EFFORTS } from "../sampling/effort.ts";
import { type TaskToJudge, taskWith } from "../task.ts";

/** Up to this many variants each meet every random case. */
const FEW_VARIANTS = 8;
/** How many runs on random cases more variants have between them. A program starts afresh for each. */
const SHARED_RUNS = { function: 50_000, program: 2000 };
const LEAST_SHARE = 5;
const LEAST_CASE_MS = 100;

export interface Share {
  /** The variant's place among those that share, from 0. */
  index: number;
  count: number;
  kind: Convention["kind"];
}

/** Cases grow along their list, so a share takes every nth. */
export function shareOf(cases: readonly Case[], { index, count, kind = "program" }: Share): readonly Case[] {
  const size = Math.max(LEAST_SHARE, SHARED_RUNS[kind] / count);
  // Every case goes to some variant.
  const stride = count <= FEW_VARIANTS ? 1 : Math.min(count, Math.ceil(cases.length / size));
  return cases.filter((_, at) => at % stride === index % stride);
}

export const shareOfRepeats = ({ least, most, ms, effort }: Repeats, count: number): Repeats => ({
  least: Math.floor(least / count),
  most: Math.floor(most / count),
  ms: ms / count,
  effort: count <= FEW_VARIANTS ? effort : EFFORTS.quick,
});

export const withSuites = (task: TaskToJudge, change: (suite: Suite) => Suite) =>
  taskWith(task, { suite: async (seed) => change(await task.suite(seed)) });

export const withLimits = (task: TaskToJudge, limits: Partial<Limits>) =>
  taskWith(task, { challenge: { ...task.challenge, limits: { ...task.challenge.limits, ...limits } } });

/** The time for one case of each of `count` variants that must fail. All of them may hang, and then take `totalMs`. */
export const sharedCaseMs = ({ caseMs, totalMs }: Limits, count: number) =>
  Math.min(caseMs, Math.max(LEAST_CASE_MS, Math.floor(totalMs / count)));

/** A plain challenge whose one case has this answer. It is compared as the challenge's own answer is. */
export function expecting(task: TaskToJudge, expected: Value): TaskToJudge {
  const { challenge } = task;
  const compare = kindOf(challenge).ownSource ? "exact" : challenge.compare;
  const plain = taskWith(task.without("outcomes"), {
    challenge: { ...challenge, kind: undefined, io: readingIo(challenge), compare },
  });
  return withSuites(plain, (suite) => ({
    ...suite,
    fixed: [{ origin: "fixed", input: [], expected, signature: suite.signatures[0] as Signature }],
    random: [],
    hidden: [],
  }));
}
