// Drivers know nothing of `bytes` and `image`. To them, bytes are a list of ints, and an image is rows of [r, g, b].
import { bytesOf } from "./bytes.ts";
import { pixelsOf, rowsOf } from "./image/pixels.ts";
import { replaceScalars, replaceScalarType } from "./scalars.ts";
import type { Signature } from "./signature.ts";
import { contains, type Type, type Value } from "./type.ts";

const listOf = (item: Type): Type => ({ kind: "list", item });

const AS_LIST = {
  bytes: { type: listOf({ kind: "int" }), convert: (value: Value) => [...bytesOf(value as string)] },
  image: {
    type: listOf(listOf(listOf({ kind: "int" }))),
    convert: (value: Value) => rowsOf(pixelsOf(value as string)),
  },
};

type Converted = readonly (keyof typeof AS_LIST)[];
const BOTH: Converted = ["bytes", "image"];

export const isBinary = (type: Type) => contains(type, "bytes", "image");

export function typeAsLists(type: Type, kinds = BOTH): Type {
  if (!isBinary(type)) return type;
  return kinds.reduce((changed, kind) => replaceScalarType(changed, kind, AS_LIST[kind].type), type);
}

export function valueAsLists(value: Value, type: Type, kinds = BOTH): Value {
  return kinds.reduce(
    (changed, kind) => replaceScalars(changed, type, kind, AS_LIST[kind].convert) as Value,
    value,
  );
}

export function argumentsAsLists<Given extends { args: readonly Value[]; types: readonly Type[] }>(
  given: Given,
  kinds = BOTH,
): Given {
  const { args, types } = given;
  if (!types.some(isBinary)) return given;
  return {
    ...given,
    args: args.map((value, at) => valueAsLists(value, types[at] as Type, kinds)),
    types: types.map((type) => typeAsLists(type, kinds)),
  };
}

const hasBinary = ({ params, returns }: Signature) => isBinary(returns) || params.some(isBinary);

export function signatureAsLists(signature: Signature): Signature {
  if (!hasBinary(signature)) return signature;
  const params = signature.params.map((type) => typeAsLists(type));
  return { ...signature, params, returns: typeAsLists(signature.returns) };
}
