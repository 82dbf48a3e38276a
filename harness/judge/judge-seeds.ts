import { MAX_SHAPES } from "../challenge/calls.ts";
import { kindOf } from "../challenge/kinds/index.ts";
import type { Suite } from "../challenge/suite.ts";
import type { Signature } from "../model/signature.ts";
import { STARTED_OTHER_LANGUAGE } from "../session/protocol.ts";
import type { CallOptions, Code, Executable, Host } from "../session/session.ts";
import { Judge, type Judgement, type JudgeOptions } from "./judge.ts";
import { SignatureTable } from "./signature-table.ts";
import type { TaskToJudge } from "./task.ts";

/** Every seed after the first is secret, so one that the golfer may know goes first. */
export type Seeds = readonly [string, ...string[]];

/** What runs in place of the solution's source as it is. */
export interface Disguise {
  source?: Uint8Array;
  hidesSource?: boolean;
}

/** How a solution is going to be called for cases of these signatures. */
function callOptionsFor(
  challenge: TaskToJudge["challenge"],
  declared: readonly Signature[],
  { hidesSource, overrides, hint, only }: JudgeOptions & Disguise,
): CallOptions {
  const ofKind = declared.slice(0, 1).flatMap((first) => kindOf(challenge).signatures?.(first) ?? []);
  const { limits, io } = challenge;
  // A driver reports only so many functions, and the one that passed before must be among them.
  const entry = overrides?.entry ?? ((only ?? hint)?.entry || undefined);
  const signatures = new SignatureTable([...declared, ...ofKind]).all;
  return { signatures, limits, io, entry, hidesSource, isSampled: kindOf(challenge).usesOutcomes };
}

/** Lends `work` a judge for cases of these signatures, and ends its sessions afterwards. */
export function withJudge<Result>(
  host: Host,
  task: TaskToJudge,
  solution: Code,
  declared: readonly Signature[],
  options: JudgeOptions & Disguise,
  work: (judge: Judge, executables: readonly Executable[]) => Promise<Result>,
): Promise<Result> {
  const calls = callOptionsFor(task.challenge, declared, options);
  const { source = solution.source } = options;
  return host.withExecutables({ ...solution, source }, calls, (executables, rebuild) => {
    const builds = { executables, signatures: new SignatureTable(calls.signatures), rebuild };
    return work(
      new Judge(task, solution, builds, { ...options, lanes: options.lanes ?? host.lanes }),
      executables,
    );
  });
}

/** Starting another language explains a failure better than what came of it, even where the case is hidden or secret. */
function withRefusalNamed(judgement: Judgement, executables: readonly Executable[]): Judgement {
  const { failure } = judgement;
  if (!failure || !executables.some(({ startedOtherLanguage }) => startedOtherLanguage)) return judgement;
  return { ...judgement, verdict: "error", failure: { ...failure, message: STARTED_OTHER_LANGUAGE } };
}

/** Judges the cases alone, and gives the judgement on the first seed that fails, or else on the first seed. */
export async function judgeSeeds(
  host: Host,
  task: TaskToJudge,
  solution: Code,
  [seed, ...secretSeeds]: Seeds,
  options: JudgeOptions & Disguise,
): Promise<Judgement> {
  const [first, later] = [task.suite(seed), secretSeeds.map((each) => task.suite(each))];
  const judgeOn = (
    signatures: readonly Signature[],
    suite: Promise<Suite>,
    rest: Promise<Suite>[],
    isSecret = false,
  ) =>
    withJudge(host, task, solution, signatures, options, async (judge, executables) =>
      withRefusalNamed(await judge.judge(await suite, rest, isSecret), executables),
    );
  // Where the signatures are known already, the solution compiles while the suites are generated.
  const signatures =
    task.commonSignatures ?? (await Promise.all([first, ...later])).flatMap((suite) => suite.signatures);
  if (new SignatureTable(signatures).all.length <= MAX_SHAPES) return judgeOn(signatures, first, later);
  // Together the suites have more shapes of call than a driver holds, so each gets a build of its own.
  const judgement = await judgeOn((await first).signatures, first, []);
  for (const suite of judgement.verdict === "pass" ? later : []) {
    const next = await judgeOn((await suite).signatures, suite, [], true);
    if (next.verdict !== "pass") return { ...next, convention: judgement.convention };
  }
  return judgement;
}
