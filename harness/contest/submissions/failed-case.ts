import type { Case } from "../../challenge/cases.ts";
import { inputText, shownInput } from "../../challenge/cases.ts";
import { fileFor } from "../../challenge/code-files.ts";
import { drawnCase } from "../../challenge/final-cases.ts";
import { Task } from "../../challenge/task.ts";
import { blameOf } from "../../errors.ts";
import { hashOf } from "../../files/hash.ts";
import type { Language } from "../../languages/language.ts";
import { satisfies } from "../../model/convention.ts";
import type { ContestChallenge } from "../challenges.ts";
import { standingSeed } from "../challenges.ts";
import { finalMark, generatorFingerprint, JUDGE_REVISION, rulesFingerprint } from "../fingerprint.ts";
import type { Assessment } from "./record.ts";
import type { Submission } from "./submission.ts";

type FailedOn = NonNullable<Assessment["failedOn"]>;

function hasher(challenge: ContestChallenge, task: Task, language: Language) {
  const rules = hashOf(rulesFingerprint(challenge, task.hasChecker), language.definition?.() ?? "");
  return (cases: readonly Case[]) =>
    hashOf(rules, JSON.stringify(cases.map((item) => [shownInput(item), item.expected])));
}

/** A longer input is only stored if no seed is, since rejected submissions have little room. */
const SHORT_INPUT = 16 * 1024;

/** `seed` is left out where it is the standing one, which may be secret. */
export function describeFailedCase(
  challenge: ContestChallenge,
  task: Task,
  language: Language,
  item: Case,
  seed: string | undefined,
): FailedOn {
  const hash = hasher(challenge, task, language);
  const revision = JUDGE_REVISION;
  if (item.origin === "hidden") return { case: hash(task.hidden), hiddenCases: task.hidden.length, revision };
  const input = inputText(item);
  const isStored = item.origin === "random" && (seed === undefined || input.length <= SHORT_INPUT);
  const drawn = isStored && { input, generator: generatorFingerprint(challenge) };
  return { case: hash([item]), seed, ...drawn, revision };
}

/** A random case with today's answer, unless the challenge no longer allows its input. */
async function presentForm(challenge: ContestChallenge, task: Task, input: string, generator?: string) {
  // Without a validator, only the generator says which inputs are fair.
  const isRedrawn = generator !== undefined && generator !== generatorFingerprint(challenge);
  if (isRedrawn && !fileFor(challenge, "validate")) return undefined;
  try {
    const item = await drawnCase(task, input);
    return (await task.violations([item]))[0] === undefined ? item : undefined;
  } catch (error) {
    if (error instanceof SyntaxError || blameOf(error) === "organiser") return undefined;
    throw error;
  }
}

async function caseStands(challenge: ContestChallenge, language: Language, failedOn: FailedOn) {
  const task = await Task.load(challenge);
  const hash = hasher(challenge, task, language);
  if (failedOn.hiddenCases) return hash(task.hidden.slice(0, failedOn.hiddenCases)) === failedOn.case;
  const item = await findVisibleCase(challenge, task, language, failedOn);
  return item !== undefined && hash([item]) === failedOn.case;
}

async function findVisibleCase(
  challenge: ContestChallenge,
  task: Task,
  language: Language,
  failedOn: FailedOn,
) {
  if (failedOn.input !== undefined) return presentForm(challenge, task, failedOn.input, failedOn.generator);
  const hash = hasher(challenge, task, language);
  const isIt = (item: Case) => hash([item]) === failedOn.case;
  return (
    task.fixed.find(isIt) ?? (await task.suite(failedOn.seed ?? standingSeed(challenge))).random.find(isIt)
  );
}

/** The case that a record says was failed, if it is known and still there. It is for the organiser alone. */
export async function findFailedCase(
  challenge: ContestChallenge,
  task: Task,
  { solution, record }: Submission,
) {
  const { hiddenCase, failedOn } = record;
  if (hiddenCase !== undefined) return task.hidden[hiddenCase - 1];
  return failedOn && findVisibleCase(challenge, task, solution.language, failedOn);
}

/**
 * Whether an earlier failure outweighs the latest assessment. One failure proves a solution wrong, until the answer to
 * that input or the rules that judge it change. A failure under another convention proves nothing, unless the right
 * one was known.
 */
export async function failureStands(
  challenge: ContestChallenge,
  language: Language,
  earlier: Assessment,
  latest: Assessment,
): Promise<boolean> {
  const { failedOn, convention, final } = earlier;
  const { contest } = challenge;
  if (earlier.verdict === "pass" || (final && contest.finalCases === 0)) return false;
  if (final === finalMark(contest, latest.basis)) return true;
  if (!failedOn) return false;
  // A failure that proves nothing, such as a timeout, must not wipe out one that does.
  const call = latest.verdict === "pass" || latest.failedOn ? latest.convention : convention;
  const isSameCall = convention !== null && call !== null && satisfies(call, convention);
  if (!isSameCall && !failedOn.passedBefore) return false;
  return earlier.basis === latest.basis || caseStands(challenge, language, failedOn);
}
