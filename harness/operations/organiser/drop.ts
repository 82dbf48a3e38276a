import { audit } from "../../contest/audit.ts";
import type { Contest } from "../../contest/contest.ts";
import { tellGolfer } from "../../contest/messages/changes.ts";
import { messageText } from "../../contest/messages/text.ts";
import { withBoardLock } from "../../contest/publish.ts";
import { keepDropped, sentFor } from "../../contest/submissions/dropped.ts";
import { readWaiting, type Waiting } from "../../contest/submissions/inbox-files.ts";
import { InputError } from "../../errors.ts";
import { checkedValue } from "./checked.ts";

export interface DroppedSubmission {
  /** Its id among the rejected. */
  id: string;
  challenge: string;
  golfer: string;
  language: string;
  reason: string;
}

export interface HeldSubmission extends Waiting {
  flags: string;
  sourceBase64: string;
}

function waitingWith({ root }: Contest, ticket: string): Waiting {
  const waiting = readWaiting(root).find(({ id }) => id === ticket);
  if (!waiting) throw new InputError(`No waiting submission has the id ${ticket}. See golf status.`);
  return waiting;
}

/** A submission that waits in a server's inbox, with its source as it was sent. */
export function heldSubmission(contest: Contest, ticket: string): HeldSubmission {
  const waiting = waitingWith(contest, ticket);
  const { source, options } = sentFor(contest.root, waiting);
  return { ...waiting, flags: options.flags, sourceBase64: source };
}

/** Ends a submission that waits in a server's inbox, so that the result can be final. Its golfer is told why. */
export async function dropSubmission(
  contest: Contest,
  ticket: string,
  why: string,
): Promise<DroppedSubmission> {
  const reason = checkedValue("The reason", messageText, why);
  return withBoardLock(contest, async () => {
    const waiting = waitingWith(contest, ticket);
    const { challenge, golfer, language, submitted } = waiting;
    const id = await keepDropped(contest, waiting, reason);
    const text = `Your ${language} submission of ${submitted} could not be judged, and the organiser has dropped it: ${reason}`;
    tellGolfer(contest.root, waiting, "fails", text);
    audit(contest, "drop", { id, challenge, golfer, language, reason });
    return { id, challenge, golfer, language, reason };
  });
}
