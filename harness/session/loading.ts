// Loading a source, wherever its driver runs.
import type { Plan } from "../languages/language.ts";
import type { Limits } from "../model/limits.ts";
import { clip } from "../text/phrases.ts";
import { describeBreach, type RequestAllowance } from "./limits.ts";
import { describeEnding, parsePayload, type Reply } from "./protocol.ts";
import type { LoadFailure, Session } from "./session.ts";

/** Sends one request and gives its reply. It must not be cancelled. */
export async function askOnce(
  session: Session,
  line: string,
  allowance: RequestAllowance,
  onSlow?: () => void,
): Promise<Reply> {
  const replies: Reply[] = [];
  const onReply = (_: number, reply: Reply) => replies.push(reply) > 0;
  await session.exchange({ count: 1, request: () => line, allowance, onSlow, onReply });
  return replies[0] as Reply;
}

/** The names of the source's functions, of which a program has none; or why it cannot be called. */
export function readLoadReply(
  reply: Reply,
  plan: Plan,
  limits: Limits,
): { entries: string[] } | { failure: LoadFailure } {
  const { status, breach, printed, isUnexplained } = reply;
  if (breach) return { failure: { phase: "run", message: describeBreach(breach, limits), breach, printed } };
  const payload = parsePayload(reply.payload);
  if (status === "syntax") return { failure: { phase: "compile", message: String(payload) } };
  if (status !== "loaded")
    return { failure: { phase: "run", message: describeEnding(reply), isUnexplained } };
  if (plan.kind === "program") return { entries: [] };
  const { entries, error } = Object(payload) as { entries?: unknown; error?: unknown };
  if (!Array.isArray(entries) || entries.length === 0)
    return { failure: { phase: "run", message: clip(String(error ?? "defines no function"), 2000) } };
  return { entries: entries.map((name) => clip(String(name), 199)) };
}
