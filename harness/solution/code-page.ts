// A source in a language that has a code page may be saved as UTF-8, or as the page's own bytes.
// The web editor uses this file too, so it uses nothing of Node's.
import type { CodePage } from "../languages/code-pages.ts";
import { textOf, utf8 } from "../text/utf8.ts";
import { escapedBytes, textWithEscapes } from "./code-page-escapes.ts";

export interface Reading {
  text: string;
  /** The source in the page's own bytes. Missing if it has a character that the page can neither hold nor escape. */
  bytes?: Uint8Array;
  /** Whether the file holds those bytes, and not UTF-8. */
  isOwnBytes: boolean;
  /** Read as UTF-8, the first character that the page lacks. */
  stranger?: string;
}

/** Nobody types these, so in a file that is otherwise ASCII they are bytes of the page. */
const isControl = (character: string) => character !== "\n" && /\p{Cc}/u.test(character);

export function readByPage(source: Uint8Array, { characters, synonyms = {}, escapes }: CodePage): Reading {
  const page = [...characters];
  const asOwnBytes = (stranger?: string): Reading => {
    const text = escapes ? textWithEscapes(source, page) : Array.from(source, (byte) => page[byte]).join("");
    return { text, bytes: source, isOwnBytes: true, stranger };
  };
  const text = textOf(source);
  if (text === undefined) return asOwnBytes();
  const byteOf = new Map(page.map((character, byte) => [character, byte]));
  const typed = [...text].map((character) => synonyms[character] ?? character);
  const strangers = typed.filter((character) => !byteOf.has(character));
  const [stranger] = strangers;
  const isAscii = typed.length === source.length;
  if (stranger !== undefined && isAscii && strangers.every(isControl)) return asOwnBytes(stranger);
  if (stranger !== undefined && !escapes) return { text, isOwnBytes: false, stranger };
  const bytes = Uint8Array.from(typed.flatMap((each) => byteOf.get(each) ?? escapedBytes(each)));
  return { text, bytes, isOwnBytes: false };
}

/** The source as people read it. */
export function asUtf8(source: Uint8Array, page: CodePage | undefined): Uint8Array {
  return page ? utf8(readByPage(source, page).text) : source;
}

/** What to tell a golfer whose source has a character that the page lacks. */
export function strangerNotice(source: Uint8Array, page: CodePage | undefined): string | undefined {
  const { stranger, isOwnBytes } = (page && readByPage(source, page)) ?? {};
  if (stranger === undefined) return undefined;
  const number = `U+${stranger.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
  const named = /[\p{C}\p{Z}]/u.test(stranger) ? number : `"${stranger}" (${number})`;
  const outcome = isOwnBytes ? "is read as the page's own bytes" : "counts as UTF-8";
  return `${named} is not in the language's code page, so the source ${outcome}.`;
}
