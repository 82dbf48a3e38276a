import { isUtf8 } from "node:buffer";
import { InputError } from "../errors.ts";

export function hasUtf8Bom(bytes: Buffer): boolean {
  return bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
}

/** The text of well-formed UTF-16 that starts with a BOM. */
export function utf16WithBom(bytes: Buffer): string | undefined {
  const mark = bytes.length >= 2 ? bytes.readUInt16BE(0) : 0;
  if ((mark !== 0xfffe && mark !== 0xfeff) || bytes.length % 2) return undefined;
  const body = Buffer.from(bytes.subarray(2));
  const text = (mark === 0xfeff ? body.swap16() : body).toString("utf16le");
  return /\p{Cs}/u.test(text) ? undefined : text;
}

/** A text file as editors save it: UTF-8, with or without a BOM, or UTF-16 with one. */
export function decodeText(bytes: Buffer, label: string): string {
  const wide = utf16WithBom(bytes);
  if (wide !== undefined) return wide;
  if (bytes.subarray(0, 2).includes(0)) {
    throw new InputError(`${label}:1: this looks like UTF-16 without a BOM, or not text. Save it as UTF-8.`);
  }
  if (!isUtf8(bytes)) {
    const lines = bytes.toString("latin1").split("\n");
    const line = lines.findIndex((text) => !isUtf8(Buffer.from(text, "latin1"))) + 1;
    throw new InputError(`${label}:${line}: this line is not valid UTF-8. Save the file as UTF-8.`);
  }
  return bytes.toString("utf8", hasUtf8Bom(bytes) ? 3 : 0);
}
