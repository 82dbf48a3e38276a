import { withLock } from "../files/lock.ts";
import { hasClosed } from "../model/period.ts";
import type { Contest } from "./contest.ts";
import type { Scoreboard } from "./ranking/scoreboard.ts";
import type { ContestState } from "./state.ts";
import { readContestState } from "./state.ts";
import { logGolferMoves } from "./submissions/golfer-moves.ts";
import { writeRecord } from "./submissions/stored.ts";
import { ORGANISER } from "./visibility/access.ts";
import { viewOf } from "./visibility/view.ts";

/** Every change to a record or to scoreboard.json happens inside this. */
export function withBoardLock<Result>(
  { root }: Pick<Contest, "root">,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  return withLock(root, "board", work);
}

/** The scoreboard that the records give, and whether scoreboard.json differs from it. */
export function previewState(state: ContestState) {
  const scoreboard = viewOf(state, ORGANISER).scoreboard();
  return { scoreboard, changed: !state.stored.holds(scoreboard) };
}

/** Writes scoreboard.json, and says whether it changed. The caller holds the lock. */
export function publishState(state: ContestState) {
  // First, since the old scoreboard may be the only thing that knows where a moved file was.
  const moved = state.challenges.flatMap(({ submissions }) =>
    submissions.filter(({ movedFrom }) => movedFrom),
  );
  logGolferMoves(state.contest, moved);
  for (const submission of moved) writeRecord(state.contest.root, submission);
  // Read after the close, a record of an earlier version would count as final.
  for (const { challenge, submissions } of state.challenges)
    if (!hasClosed(challenge))
      for (const each of submissions) if (each.isMigrated) writeRecord(state.contest.root, each);
  const preview = previewState(state);
  if (preview.changed) state.stored.replaceWith(preview.scoreboard);
  return preview;
}

/** Ranks from the records and writes scoreboard.json. The caller holds the lock. */
export async function publish(contest: Contest, focus?: string): Promise<Scoreboard> {
  return publishState(await readContestState(contest, { focus })).scoreboard;
}
