// The types in which a challenge's own code gets its arguments.

import type { Signature } from "../../model/signature.ts";
import { allowsNull, type Type, typeText } from "../../model/type.ts";
import type { Rules } from "../rules.ts";

export const TEXT: Type = { kind: "string" };
export const orNull = (type: Type): Type => (allowsNull(type) ? type : { kind: "nullable", inner: type });

/** In a challenge of several functions, the one argument is a nested call as text, and results differ in type. */
export function signatureOf({ shape }: Rules): Signature {
  if (shape.kind === "several") return { params: [TEXT], returns: { kind: "any" } };
  return { params: shape.params.map(({ type }) => type), returns: shape.returns };
}

/** All the arguments as one value: a list, or a tuple where their types differ. */
export function packed(params: Type[]): Type {
  const isUniform = new Set(params.map(typeText)).size <= 1;
  return isUniform ? { kind: "list", item: params[0] ?? TEXT } : { kind: "tuple", items: params };
}
