import { valueAsLists } from "../../model/as-lists.ts";
import { bytesOf } from "../../model/bytes.ts";
import { replaceScalars } from "../../model/scalars.ts";
import type { Type, Value } from "../../model/type.ts";

/** A value as TypeScript code gets it: a bigint is a BigInt, bytes are a Buffer, and an image is rows of [r, g, b]. */
export function nativeValue(value: Value | undefined, declared: Type): unknown {
  if (value === undefined) return undefined;
  if (declared.kind === "image") return valueAsLists(value, declared);
  const exact = replaceScalars(value, declared, "bigint", (digits) => BigInt(digits as string));
  return replaceScalars(exact as Value, declared, "bytes", (base64) => bytesOf(base64 as string));
}
