import { ChallengeState } from "../contest/challenge-state.ts";
import type { ContestChallenge } from "../contest/challenges.ts";
import { loadChallenge } from "../contest/challenges.ts";
import type { Contest } from "../contest/contest.ts";
import { termsOf } from "../contest/fingerprint.ts";
import { checkGolferName } from "../contest/golfer.ts";
import { publishState, withBoardLock } from "../contest/publish.ts";
import { StoredScoreboard } from "../contest/ranking/stored-scoreboard.ts";
import { readContestState, soundChallenge } from "../contest/state.ts";
import { arrivalAt, isAdmitted, notOpenYet } from "../contest/submissions/admit.ts";
import { assess } from "../contest/submissions/assess.ts";
import { keepSent } from "../contest/submissions/keep.ts";
import { type Outdated, untilCurrent } from "../contest/submissions/outdated.ts";
import type { SubmitReport } from "../contest/submissions/placing.ts";
import { placingOf, rejectionOf } from "../contest/submissions/placing.ts";
import type { Arrival } from "../contest/submissions/record.ts";
import { makeWrites } from "../contest/submissions/writes.ts";
import { organiserView } from "../contest/visibility/challenge-view.ts";
import { SolutionError } from "../errors.ts";
import type { CheckRequest } from "./check.ts";
import { challengeFor, judgeOptionsOf, withRequest } from "./check.ts";
import { contentOf } from "./posted.ts";

export interface SubmitRequest extends CheckRequest {
  golfer: string;
  /** False leaves scoreboard.json alone, for a pull request. */
  score?: boolean;
}

async function judgeAndKeep(
  challenge: ContestChallenge,
  request: SubmitRequest,
  arrival: Arrival,
): Promise<SubmitReport | Outdated> {
  const { contest, id } = challenge;
  const terms = termsOf(challenge);
  const { report, ...assessed } = await withRequest(challenge, request, (runner, task, prepared, seed) =>
    assess({ runner, challenge, terms, task }, prepared, { ...judgeOptionsOf(request, challenge), seed }),
  );
  return withBoardLock(contest, async () => {
    const isScored = request.score !== false && report.verdict === "pass";
    const whole = isScored ? await readContestState(contest, { focus: id }) : undefined;
    const state = whole ? soundChallenge(whole, id) : new ChallengeState(loadChallenge(contest, id), null);
    const { kept, writes } = await keepSent(state, assessed, request.golfer, arrival);
    makeWrites(state, writes);
    if (kept.kind === "outdated") return kept;
    if (kept.kind === "rejected") return rejectionOf(report, kept.assessment);
    if (whole) publishState(whole);
    return { ...report, ...placingOf(organiserView(state), kept, isScored) };
  });
}

/** Judges a solution and keeps it. If it passes, it goes into solutions/ and onto the scoreboard. */
export async function submit(contest: Contest, request: SubmitRequest): Promise<SubmitReport> {
  const submitted = new Date().toISOString();
  const { golfer } = request;
  checkGolferName(golfer);
  // Refuses a scoreboard from a newer release before anything is stored.
  new StoredScoreboard(contest.root);
  const challenge = challengeFor(contest, request);
  const arrival = arrivalAt(challenge, submitted);
  if (!isAdmitted(challenge, golfer, arrival))
    throw new SolutionError(`${notOpenYet(challenge)} Submit once it is open; golf check works now.`);
  // Read once, so that a second try judges what was sent.
  const sent = { ...request, source: contentOf(request) };
  return untilCurrent(() => judgeAndKeep(challengeFor(contest, request), sent, arrival));
}
