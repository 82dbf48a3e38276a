import type { Case } from "../../challenge/cases.ts";
import { isMap, itemType, type Type, type Value, withoutNull } from "../../model/type.ts";

const SAMPLES = 3;

function valuesNear(value: Value, declared: Type): Value[] {
  const type = withoutNull(declared);
  if (typeof value === "boolean") return [!value];
  if (typeof value === "number") return [value + 1, value + 12, -value];
  if (typeof value === "string") {
    if (type.kind === "bytes")
      return [btoa([...atob(value)].reverse().join("")), btoa(`${atob(value)}\0\xff`)];
    if (type.kind === "bigint") return [String(BigInt(value) + 1n), String(-BigInt(value))];
    return [[...value].reverse().join(""), value.slice(1), value + value, `${value} Ab 12`];
  }
  if (value === null || isMap(value)) return [];
  const [first] = value;
  const changed = first === undefined ? [] : valuesNear(first, itemType(type, 0) as Type);
  const reshaped = type.kind === "tuple" ? [] : [value.toReversed(), [...value, ...value]];
  return [...reshaped, ...changed.map((item) => value.with(0, item))];
}

/** A few small changes to the first cases, each of one argument. They may be outside the challenge's domain. */
export function casesNear(cases: readonly Case[]): Case[] {
  return cases
    .slice(0, SAMPLES)
    .flatMap(({ input, signature }) =>
      input.flatMap((value, at) =>
        valuesNear(value, signature.params[at] as Type).map(
          (near): Case => ({ origin: "random", input: input.with(at, near), expected: undefined, signature }),
        ),
      ),
    );
}
