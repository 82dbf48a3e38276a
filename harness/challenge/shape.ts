import type { Type } from "../model/type.ts";

export interface FunctionType<Of = Type> {
  params: { name: string; type: Of }[];
  returns: Of;
}

export type NamedFunction = FunctionType<Type | "opaque"> & { name: string };

/** One function, or several named ones over an opaque type. */
export type Shape =
  ({ kind: "one" } & FunctionType) | { kind: "several"; opaque: string; functions: NamedFunction[] };

export const givesImage = (shape: Shape) => shape.kind === "one" && shape.returns.kind === "image";
