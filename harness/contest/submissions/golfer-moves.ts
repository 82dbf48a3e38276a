import { join } from "node:path";
import { entriesOf } from "../../files/read.ts";
import { audit, auditLog } from "../audit.ts";
import type { Contest } from "../contest.ts";
import { golferKey } from "../golfer.ts";
import { readStoredFiles } from "./stored.ts";
import type { Submission } from "./submission.ts";

function movesAmong(submissions: readonly Submission[]) {
  const moves = submissions.flatMap(({ golfer: to, movedFrom }) =>
    movedFrom && golferKey(movedFrom.golfer) !== golferKey(to) ? [{ from: movedFrom.golfer, to }] : [],
  );
  return [...new Map(moves.map((move) => [`${move.from} ${move.to}`, move])).values()];
}

/** Call it before their records are rewritten, which leaves no other trace of a move. */
export function logGolferMoves(contest: Contest, submissions: readonly Submission[]): void {
  for (const move of movesAmong(submissions)) audit(contest, "move", move);
}

/** Whether files were moved by hand from one golfer's folder to the other's, and no rename has followed. */
export function wasMovedByHand(contest: Contest, from: string, to: string): boolean {
  const isThis = (move: { from?: unknown; to?: unknown }) =>
    golferKey(String(move.from)) === golferKey(from) && golferKey(String(move.to)) === golferKey(to);
  const last = auditLog(contest).findLast(({ details }) => details.kind !== "challenge" && isThis(details));
  const challenges = entriesOf(join(contest.root, "solutions"));
  return (
    last?.action === "move" ||
    challenges.some(({ name }) => movesAmong(readStoredFiles(contest, name).submissions).some(isThis))
  );
}
