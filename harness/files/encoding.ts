import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { InputError } from "../errors.ts";

const decode = (bytes: Uint8Array, fatal: boolean) =>
  new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal }).decode(bytes);

/** As `decodeText`, but what cannot be decoded becomes U+FFFD. */
export const decodeLoosely = (bytes: Uint8Array) => decode(bytes, false);

/** A text file as editors save it: UTF-8, with or without a BOM, or UTF-16 with one. */
export function decodeText(bytes: Uint8Array, label: string): string {
  // UTF-16 of ASCII is valid UTF-8 too, so the decoder would let it through.
  if (bytes.subarray(0, 2).includes(0))
    throw new InputError(`${label}:1: this looks like UTF-16 without a BOM, or not text. Save it as UTF-8.`);
  try {
    return decode(bytes, true);
  } catch {
    const line = decodeLoosely(bytes).split("\ufffd", 1).join().split("\n").length;
    throw new InputError(`${label}:${line}: this line is not valid UTF-8. Save the file as UTF-8.`);
  }
}
