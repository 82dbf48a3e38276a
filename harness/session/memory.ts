// A runtime that is refused memory reports an error of its own, which the limit is the cause of.
import type { Language } from "../languages/language.ts";
import { detailOf, parsePayload, type Reply } from "./protocol.ts";

export const saysOutOfMemory = ({ outOfMemory }: Pick<Language, "outOfMemory">, text: string) =>
  outOfMemory?.test(text) === true;

/** Adds the breach to the reply of a function that threw such an error. */
export function withErrorExplained(reply: Reply, language: Pick<Language, "outOfMemory">): Reply {
  const isOut = reply.status === "error" && saysOutOfMemory(language, String(parsePayload(detailOf(reply))));
  return isOut ? { ...reply, breach: "memory" } : reply;
}
