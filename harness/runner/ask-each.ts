import type { Plan } from "../languages/language.ts";
import { allowanceFor, startupOf } from "../session/limits.ts";
import { askOnce } from "../session/loading.ts";
import { hasSucceeded, type Reply } from "../session/protocol.ts";
import type { Executable, LoadFailure } from "../session/session.ts";
import { decodeShowingBytes } from "../text/bytes.ts";

export interface FailedRequest {
  reply: Reply;
  /**
   * Sends the request again, alone, and gives what the code wrote to stderr; nothing if it then succeeds.
   * Requests are sent ahead of their replies, so the first sandbox's stderr mixes those before and after it.
   */
  stderrAlone(): Promise<string | undefined>;
}

export interface Replies {
  /** If one did not succeed, it is the last. */
  replies: Reply[];
  failed?: FailedRequest;
}

function requestAllowance({ plan, limits }: Executable) {
  return allowanceFor(limits.caseMs, limits, startupOf(plan));
}

async function stderrAlone(executable: Executable, request: (plan: Plan) => string) {
  const opened = await executable.open({ isolated: true });
  if ("failure" in opened) return opened.failure.stderr ?? "";
  const { session } = opened;
  const reply = await askOnce(session, request(executable.plan), requestAllowance(executable));
  const { stderr } = await session.drain();
  await session.stop();
  return hasSucceeded(reply) ? undefined : decodeShowingBytes(stderr);
}

/** Sends requests until one does not succeed, in as many sandboxes as that takes. The code stays loaded afterwards. */
export async function askEach(
  executable: Executable,
  count: number,
  request: (plan: Plan, index: number) => string,
): Promise<Replies | { failure: LoadFailure }> {
  const replies: Reply[] = [];
  while (replies.length < count) {
    const opened = await executable.open();
    if ("failure" in opened) return opened;
    const { session } = opened;
    const { plan } = executable;
    const first = replies.length;
    let isUnfit = false;
    await session.exchange({
      count: count - first,
      allowance: requestAllowance(executable),
      request: (index) => request(plan, first + index),
      onReply(_, reply) {
        isUnfit = reply.status === "unfit" && executable.fallBackFrom(plan);
        return !isUnfit && replies.push(reply) > 0 && hasSucceeded(reply);
      },
    });
    if (isUnfit) await session.stop();
    executable.release(session, "loaded");
    const reply = replies.at(-1);
    if (reply && !hasSucceeded(reply)) {
      const again = (current: Plan) => request(current, replies.length - 1);
      return { replies, failed: { reply, stderrAlone: () => stderrAlone(executable, again) } };
    }
  }
  return { replies };
}
