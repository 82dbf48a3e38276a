import type { Language } from "../languages/language.ts";
import { latin1Of, textOf } from "../text/utf8.ts";
import { asUtf8, readByPage } from "./code-page.ts";
import { type Score, scoreBy } from "./count.ts";

export type { Score };

/** What is counted, run and stored. */
export interface Solution {
  language: Language;
  source: Buffer;
  flags: string;
}

type Written = Pick<Solution, "source"> & { language: Pick<Language, "codePage" | "encoding"> };

export const scoreOf = ({ source, flags, language }: Solution): Score => scoreBy(language, source, flags);

export function sourceText(source: Uint8Array): string {
  return textOf(source) ?? latin1Of(source);
}

/** The source as people read it: in UTF-8, if it was saved as its code page's own bytes. */
export function legibleSource({ source, language: { codePage } }: Written): Buffer {
  return codePage ? Buffer.from(asUtf8(source, codePage)) : source;
}

/** The source in the form that its language's tool reads. */
export function sourceToRun(written: Written): Buffer {
  const { source, language } = written;
  const { codePage, encoding } = language;
  if (!codePage || !encoding) return source;
  return encoding === "utf-8"
    ? legibleSource(written)
    : Buffer.from(readByPage(source, codePage).bytes ?? source);
}
