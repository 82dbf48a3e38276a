// A post may show its code several ways: ungolfed first, say, or as a dump, since a page spoils tabs and unprintable bytes.
import { readBareHex, readHexDump } from "../../text/hex-dump.ts";
import { utf8 } from "../../text/utf8.ts";
import { withKeysTyped } from "./key-names.ts";

export interface Chosen {
  source: Uint8Array;
  /** Its place among the answer's blocks of code, from 1. It is 0 for a dump or a link. */
  block: number;
}

/** How many of an answer's blocks are tried as hex dumps. Three lines of one can stand for megabytes. */
const MAX_DUMPS = 8;
const MAX_BLOCKS = 64;

const unnumbered = (sources: (Uint8Array | undefined)[]): Chosen[] =>
  sources.flatMap((source) => (source ? [{ source, block: 0 }] : []));

/** A block may have stray blank space at its ends, or names in place of keys. */
const mended = (text: string, block: number): Chosen[] =>
  [text.replace(/^\n+/, "").trimEnd(), withKeysTyped(text)].map((each) => ({ source: utf8(each), block }));

/**
 * The first way that `fits` the header's size. If there is none, it is the first block.
 * An answer has `code`, or `linked` code, or both.
 */
export function chooseSource(
  code: readonly string[],
  linked: Uint8Array | undefined,
  fits: (source: Uint8Array) => boolean,
): Chosen {
  const [first, ...later] = code.slice(0, MAX_BLOCKS);
  if (first === undefined) return { source: linked as Uint8Array, block: 0 };
  const dumps = code.slice(0, MAX_DUMPS).map(readHexDump);
  const shown = dumps[0] ? { source: dumps[0], block: 0 } : { source: utf8(first), block: 1 };
  const ways = [
    ...unnumbered(dumps),
    shown,
    ...unnumbered([linked]),
    ...mended(first, 1),
    ...unnumbered(code.slice(0, MAX_DUMPS).map(readBareHex)),
    ...later.flatMap((text, index) => [{ source: utf8(text), block: index + 2 }, ...mended(text, index + 2)]),
  ];
  return ways.find(({ source }) => fits(source)) ?? shown;
}
