import { isUtf8 } from "node:buffer";
import { paidFlags } from "../languages/flags.ts";
import type { Language } from "../languages/language.ts";
import { type Size, sizeOf } from "./count.ts";

/** What is counted, run and stored. */
export interface Solution {
  language: Language;
  source: Buffer;
  flags: string;
}

/** `bytes` and `chars` include the flags that are not free. */
export interface Score extends Size {
  flagBytes: number;
}

export function scoreOf({ source, flags, language }: Solution): Score {
  const { bytes, chars } = sizeOf(source);
  const paid = paidFlags(flags, language);
  const flagBytes = Buffer.byteLength(paid);
  return { bytes: bytes + flagBytes, chars: chars === null ? null : chars + [...paid].length, flagBytes };
}

export function sourceText(source: Buffer): string {
  return source.toString(isUtf8(source) ? "utf8" : "latin1");
}
