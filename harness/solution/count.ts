// The web editor counts with this file too, so it uses nothing of Node's.
import type { CodePage } from "../languages/code-pages.ts";
import { ANY_FLAG, paidFlags } from "../languages/flags.ts";
import type { Language } from "../languages/language.ts";
import { textOf, utf8 } from "../text/utf8.ts";
import { readByPage } from "./code-page.ts";

export interface Size {
  bytes: number;
  /** Code points; null when the source is neither UTF-8 nor in a code page. */
  chars: number | null;
}

/** `bytes` and `chars` include the flags that are not free. */
export interface Score extends Size {
  flagBytes: number;
}

/** All that counting needs to know of a language. */
export type CountingRules = Pick<Language, "freeFlags" | "valueFlags" | "codePage">;

/** A language that golf does not know is never ranked, so its flags are free, as they are on Stack Exchange. */
export const UNKNOWN_LANGUAGE: CountingRules = { freeFlags: [ANY_FLAG] };

function isAscii(source: Uint8Array): boolean {
  for (let index = 0; index < source.length; index++) if ((source[index] as number) > 0x7f) return false;
  return true;
}

export function sizeOf(source: Uint8Array, page?: CodePage): Size {
  if (isAscii(source)) return { bytes: source.length, chars: source.length };
  const inPage = page && readByPage(source, page);
  if (inPage?.bytes) return { bytes: inPage.bytes.length, chars: [...inPage.text].length };
  const starts = source.reduce((count, byte) => count + Number((byte & 0xc0) !== 0x80), 0);
  return { bytes: source.length, chars: textOf(source) === undefined ? null : starts };
}

export function scoreBy(rules: CountingRules, source: Uint8Array, flags: string): Score {
  const { bytes, chars } = sizeOf(source, rules.codePage);
  const paid = paidFlags(flags, rules);
  const flagBytes = paid === "" ? 0 : utf8(paid).length;
  return { bytes: bytes + flagBytes, chars: chars === null ? null : chars + [...paid].length, flagBytes };
}
