// An image as it was given, before it is decoded.
import { clip, plural } from "../../text/phrases.ts";
import { fromLatin1, latin1Of, utf8 } from "../../text/utf8.ts";
import { base64Of, bytesIn, bytesOf, isByte, readBase64 } from "../bytes.ts";
import { isMap, type Value } from "../type.ts";
import { objectionToSize } from "./pixels.ts";

export type Format = "png" | "netpbm" | "svg";

/** Why something is no image, in words that follow "gave" or "is". */
export interface Refusal {
  problem: string;
}

const FORMS = "PNG, PBM, PGM, PPM, SVG or rows of [r, g, b]";
/** An XML prolog and comments may stand before the first tag. */
const SNIFFED_BYTES = 4096;
const UNDECODED_URL = "data:application/octet-stream;base64,";

export function formatOf(file: Uint8Array): Format | undefined {
  const start = latin1Of(file.subarray(0, SNIFFED_BYTES));
  if (start.startsWith("\x89PNG")) return "png";
  if (/^\s*P[1-6][\s\d#]/.test(start)) return "netpbm";
  return /^(\xef\xbb\xbf)?\s*</.test(start) && /<svg\b/i.test(start) ? "svg" : undefined;
}

const notAnImage = (start: string): Refusal => ({ problem: `${start}, which is not ${FORMS}` });

function checked(file: Uint8Array): Uint8Array | Refusal {
  return formatOf(file) ? file : notAnImage(JSON.stringify(clip(latin1Of(file.subarray(0, 41)), 40)));
}

/** Rows of [r, g, b] as a raw PPM. */
function fileOfRows(rows: unknown[][]): Uint8Array | Refusal {
  const [width, height] = [rows[0]?.length ?? 0, rows.length];
  const objection = objectionToSize({ width, height });
  if (objection) return { problem: `an image that ${objection}` };
  const header = utf8(`P6 ${width} ${height} 255\n`);
  const file = new Uint8Array(header.length + 3 * width * height);
  file.set(header);
  for (const [y, row] of rows.entries()) {
    if (row.length !== width)
      return {
        problem: `an image whose row ${y} has ${plural(row.length, "pixel")}, while row 0 has ${width}`,
      };
    for (let x = 0; x < width; x++) {
      const pixel = row[x];
      if (!Array.isArray(pixel) || pixel.length !== 3 || !pixel.every(isByte))
        return {
          problem: `an image whose pixel at x ${x}, y ${y} is not [r, g, b], three ints from 0 to 255`,
        };
      file.set(pixel, header.length + 3 * (y * width + x));
    }
  }
  return file;
}

/** Text holds a binary format as a character for each byte. */
function fileOfText(text: string): Uint8Array | Refusal {
  if (!/^([\x89\ufffd]PNG|P[456])/.test(text)) return checked(utf8(text));
  // Where a language has one type for text and bytes, its driver has replaced whatever is not UTF-8.
  if (/[\u0100-\uffff]/.test(text))
    return {
      problem: "a binary image as text, which cannot hold it (print it, or give a list of its bytes)",
    };
  return checked(fromLatin1(text));
}

/** The file that some code gave: as bytes, as text, as a driver's byte string, or as rows of [r, g, b]. */
export function imageFileIn(given: unknown): Uint8Array | Refusal {
  if (typeof given === "string") return fileOfText(given);
  if (isMap(given) && typeof given.bytes === "string") return checked(fromLatin1(given.bytes));
  if (Array.isArray(given) && given.every(Array.isArray)) return fileOfRows(given);
  const bytes = bytesIn(given);
  return bytes ? checked(bytes) : notAnImage(Array.isArray(given) ? "a list" : "a value");
}

/** An organiser may also write a file in base64, alone or as a data URL. */
export function writtenImageFile(written: unknown): Uint8Array | Refusal {
  const encoded =
    typeof written === "string" ? readBase64(written.replace(/^data:[\w/+.-]*;base64,/, "")) : undefined;
  return encoded && formatOf(encoded) ? encoded : imageFileIn(written);
}

/** Decoding is slow and is done elsewhere, so until then an organiser's image has this form. */
export const undecoded = (file: Uint8Array): Value => UNDECODED_URL + base64Of(file);

export function undecodedFile(value: Value | undefined): Uint8Array | undefined {
  const isUndecoded = typeof value === "string" && value.startsWith(UNDECODED_URL);
  return isUndecoded ? bytesOf(value.slice(UNDECODED_URL.length)) : undefined;
}
