// A value of the type `bytes` is held as base64.
import { fromLatin1, latin1Of } from "../text/utf8.ts";

export const base64Of = (bytes: Uint8Array): string => btoa(latin1Of(bytes));

export const bytesOf = (base64: string): Uint8Array => fromLatin1(atob(base64));

/** Nothing if the text is not base64. It may lack its padding, and be broken into lines. */
export function readBase64(text: string): Uint8Array | undefined {
  try {
    return bytesOf(text);
  } catch {
    return undefined;
  }
}

export const isByte = (item: unknown): item is number =>
  Number.isInteger(item) && (item as number) >= 0 && (item as number) <= 255;

/** The bytes of a byte array, or of a list of ints from 0 to 255. Nothing for any other value. */
export function bytesIn(value: unknown): Uint8Array | undefined {
  if (value instanceof Uint8Array) return value;
  return Array.isArray(value) && value.every(isByte) ? Uint8Array.from(value) : undefined;
}
