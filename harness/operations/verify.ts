import { hasFile, labelOf } from "../challenge/challenge.ts";
import { fileFor } from "../challenge/code-files.ts";
import { kindOf } from "../challenge/kinds/index.ts";
import { driftOf, isPinned, pin } from "../challenge/pins.ts";
import { freshSeed } from "../challenge/random.ts";
import { Task } from "../challenge/task.ts";
import { type ContestChallenge, loadChallenge, standingSeed } from "../contest/challenges.ts";
import type { Contest } from "../contest/contest.ts";
import { withSandbox } from "../contest/contest.ts";
import { HarnessError, isForeseen, MissingToolError } from "../errors.ts";
import { Runner } from "../runner/runner.ts";
import type { SandboxMode } from "../sandbox/modes.ts";
import { plural } from "../text/phrases.ts";
import { blankImageSteps } from "./verify/blank-image.ts";
import { hookSteps } from "./verify/hooks.ts";
import { playLazyGolfer, yieldsToLookupTable } from "./verify/lazy-golfer.ts";
import { ownCodeSteps } from "./verify/own-code.ts";
import { whyNotRepeatable } from "./verify/repeatable.ts";
import { solutionSteps } from "./verify/solutions.ts";
import { type Finding, type Outcome, type Seeds, type Step, when } from "./verify/step.ts";
import { unusedFileSteps } from "./verify/unused-files.ts";

export type { Finding };

export interface Verification {
  id: string;
  ok: boolean;
  findings: Finding[];
}

export interface VerifyOptions {
  /** Pin reference/, if everything else holds. */
  update?: boolean;
  sandbox?: SandboxMode;
  onProgress?(subject: string): void;
}

/** One of the two times comes from contest.json, since a challenge's own two are compared as they are read. */
const neverOpen = (opens: string, closes: string) =>
  `it opens at ${opens} and closes at ${closes}, with contest.json's times, so nobody can enter. Give it its own "opens" and "closes"`;

function describeCases({ challenge, fixed, hidden, hasChecker }: Task): Outcome {
  if (!kindOf(challenge).needsCases) return ["ok", `a ${challenge.kind} needs none`];
  const counts = `${plural(fixed.length, "fixed case")} and ${hidden.length} hidden fit the signature`;
  const areCompared = hasFile(challenge, "reference.ts") && !hasChecker;
  return ["ok", areCompared ? `${counts}, and agree with reference.ts` : counts];
}

async function verifyEffort(task: Task, runner: Runner, seed: string): Promise<Outcome> {
  const found = await playLazyGolfer(task.without("score"), runner, seed);
  // Where there is a score, a lazy answer may be meant to pass, and to score badly.
  const faults = found.filter(({ asksForMore }) => asksForMore && !task.has("score"));
  const shown = faults.length > 0 ? faults : found;
  const sentences = [...new Set(shown.map(({ fix }) => fix))].map((fix) => {
    const [first, ...others] = shown.filter((pass) => pass.fix === fix).map(({ answer }) => answer);
    const also = others.length > 0 ? `, as does ${others.join(", and ")}` : "";
    return `${first} passes${also}. ${fix}`;
  });
  if (found.length > 0) return [faults.length > 0 ? "failed" : "note", sentences.join("; ")];
  // A table of answers is of no use where they must be drawn by chance.
  if (task.has("outcomes") || !(await yieldsToLookupTable(task, seed)))
    return ["ok", "no answer passes without doing the work"];
  return ["note", "a lookup table of the visible cases would pass. Add a generator, or hidden cases"];
}

function stepsFor(task: Task, runner: Runner): Step[] {
  const seeds: Seeds = [standingSeed(task.challenge), freshSeed()];
  return [
    ["cases", () => describeCases(task)],
    ...ownCodeSteps(task, seeds),
    ...hookSteps(task, runner),
    ...solutionSteps(task, runner, seeds),
    ...blankImageSteps(task, seeds[0]),
    ...when(task.challenge.shape.kind === "one", ["lazy golfer", () => verifyEffort(task, runner, seeds[0])]),
  ];
}

async function verifyPins(task: Task, update: boolean, isSound: boolean): Promise<Outcome> {
  if (update && !isSound) return ["note", "not pinned, since the challenge has failures"];
  if (update) await pin(task);
  if (!isPinned(task)) return ["note", "not pinned yet. Run golf verify --update"];
  const drift = await driftOf(task);
  if (drift) return ["failed", `${drift}. If that is meant, run golf verify --update`];
  return ["ok", update ? "answers and par pinned" : "answers and par are as pinned"];
}

export async function verifyChallenge(
  challenge: ContestChallenge,
  runner: Runner,
  options: VerifyOptions,
): Promise<Verification> {
  const findings: Finding[] = [];
  const isSound = () => findings.every(({ status }) => status !== "failed");
  const blame = (subject: string, error: Error) => {
    const status = error instanceof MissingToolError ? "skipped" : "failed";
    // Several steps may need the same broken file.
    if (status === "skipped" || findings.every(({ detail }) => detail !== error.message))
      findings.push({ subject, status, detail: error.message });
  };
  const take = async ([subject, run]: Step) => {
    options.onProgress?.(labelOf(challenge, subject));
    try {
      const [status, detail] = await run();
      findings.push({ subject, status, detail });
    } catch (error) {
      if (!isForeseen(error)) throw error;
      blame(subject, error);
    }
  };
  if (!hasFile(challenge, "spec.md"))
    await take(["spec.md", () => ["failed", "is missing. Describe the task in it"]]);
  const { opens, closes } = challenge;
  if (opens && closes && Date.parse(closes) <= Date.parse(opens))
    await take(["challenge.json", () => ["failed", neverOpen(opens, closes)]]);
  for (const step of unusedFileSteps(challenge)) await take(step);
  const conclusion = () => ({
    id: challenge.id,
    ok: findings.every(({ status }) => status === "ok" || status === "note"),
    findings,
  });
  const unrepeatable =
    kindOf(challenge).needsCases && !kindOf(challenge).usesOutcomes && (await whyNotRepeatable(challenge));
  if (unrepeatable) {
    await take([fileFor(challenge, "reference") ?? "reference", () => ["failed", unrepeatable]]);
    // Every later step trusts the reference's answers, and its advice would mislead.
    return conclusion();
  }
  try {
    const task = await Task.load(challenge);
    for (const step of stepsFor(task, runner)) await take(step);
    await take(["reference/", () => verifyPins(task, options.update ?? false, isSound())]);
    await task.rest();
  } catch (error) {
    // Cases that cannot be read are bad input, unless a misnamed file may be the cause.
    if (!(error instanceof HarnessError || (isForeseen(error) && !isSound()))) throw error;
    blame("cases", error);
  }
  return conclusion();
}

/** Tests challenges themselves. */
export async function verify(given: Contest, ids: string[], options: VerifyOptions = {}) {
  const contest = withSandbox(given, options.sandbox ?? "auto");
  const challenges = ids.map((id) => loadChallenge(contest, id));
  const runner = await Runner.open(contest);
  const results: Verification[] = [];
  for (const challenge of challenges) results.push(await verifyChallenge(challenge, runner, options));
  return { ok: results.every(({ ok }) => ok), challenges: results, notices: runner.notices };
}
