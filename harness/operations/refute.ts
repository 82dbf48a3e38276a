import { Task } from "../challenge/task.ts";
import { audit } from "../contest/audit.ts";
import { ChallengeState } from "../contest/challenge-state.ts";
import { loadChallenge } from "../contest/challenges.ts";
import type { Contest } from "../contest/contest.ts";
import { withSandbox } from "../contest/contest.ts";
import { checkGolferName, knownSpelling } from "../contest/golfer.ts";
import { type InputToRun, keepOffered } from "../contest/refutations/keep-offered.ts";
import { caseOfOffer } from "../contest/refutations/offered-case.ts";
import { briefInput } from "../contest/refutations/refutations.ts";
import { entriesToRefute, whyNotRefutable } from "../contest/refutations/rules.ts";
import { isServed } from "../contest/served.ts";
import { untilCurrent } from "../contest/submissions/outdated.ts";
import { accessOf, ORGANISER } from "../contest/visibility/access.ts";
import type { RefuteReport } from "../contest/visibility/refutation-view.ts";
import { refuteReport } from "../contest/visibility/refutation-view.ts";
import { InputError } from "../errors.ts";
import { Runner } from "../runner/runner.ts";
import type { SandboxMode } from "../sandbox/modes.ts";
import { runOnInput } from "./run-on-input.ts";
import { score } from "./score.ts";

export interface RefuteOptions {
  /** The refuter, to name on the board. */
  golfer?: string;
  /** `required` by default. */
  sandbox?: SandboxMode;
  onProgress?(done: number, total: number): void;
}

async function runEntries(
  contest: Contest,
  offered: InputToRun,
  notices: Set<string>,
  { onProgress }: RefuteOptions,
) {
  const state = new ChallengeState(loadChallenge(contest, offered.challenge), null);
  const { challenge } = state;
  const [terms, ranked] = [state.terms(), entriesToRefute(state)];
  const task = await Task.load(challenge);
  let runner: Runner | undefined;
  try {
    const item = await caseOfOffer(task, offered, true);
    runner = await Runner.open(contest);
    for (const notice of runner.notices) notices.add(notice);
    const onSkipped = (notice: string) => notices.add(notice);
    return await runOnInput({ runner, challenge, terms, task }, ranked, item, { onSkipped, onProgress });
  } finally {
    await Promise.all([runner?.close(), task.rest()]);
  }
}

/** Does on this machine all that follows the acceptance of an input. */
export async function runOffered(
  given: Contest,
  offered: InputToRun,
  options: RefuteOptions,
): Promise<RefuteReport> {
  const notices = new Set<string>();
  const contest = withSandbox(given, options.sandbox ?? "required");
  const offer = await untilCurrent(async () =>
    keepOffered(contest, offered, await runEntries(contest, offered, notices, options)),
  );
  if (offer.detail) notices.add(`${offer.detail} Decide on offer ${offer.id} with golf offers.`);
  // The fallbacks have not met the new case. A server sees to that by itself.
  if (offer.state === "refuted" && !isServed(contest.root)) {
    const { faults } = await score(contest, { sandbox: options.sandbox });
    for (const { message } of faults) notices.add(message);
  }
  return {
    ...refuteReport(contest.root, accessOf(ORGANISER, Date.now(), contest), offer),
    notices: [...notices],
  };
}

/**
 * Runs every ranked entry on an input, which becomes a case if it breaks one. Whoever has the folder is the organiser,
 * so it waits for approval only if the result is in doubt.
 */
export async function refute(
  contest: Contest,
  id: string,
  input: string | readonly unknown[],
  options: RefuteOptions = {},
): Promise<RefuteReport> {
  if (options.golfer !== undefined) checkGolferName(options.golfer);
  const refusal = whyNotRefutable(loadChallenge(contest, id));
  if (refusal) throw new InputError(refusal);
  const text =
    typeof input === "string"
      ? input
      : JSON.stringify(input, (_, value) => (typeof value === "bigint" ? String(value) : value));
  const golfer = options.golfer && (knownSpelling(contest.root, options.golfer) ?? options.golfer);
  const report = await runOffered(contest, { challenge: id, golfer, input: text }, options);
  if (report.state === "refuted")
    audit(contest, "refute", { challenge: id, golfer, input: briefInput(text) });
  return report;
}
