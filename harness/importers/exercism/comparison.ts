// How results are compared. The data does not say, so it is read from the expected values.
import type { Tolerance } from "../../challenge/compare.ts";
import { trimText } from "../../model/codec/printed.ts";
import type { Value } from "../../model/type.ts";

const ROUNDING_ERROR = 1e-9;

function scalarsIn(value: Value): Value[] {
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(scalarsIn) : [value];
}

function decimalsOf(number: number): number {
  const [digits = "", exponent] = number.toExponential().split("e");
  return (digits.split(".")[1]?.length ?? 0) - Number(exponent);
}

/** The data rounds its floats. One decimal is taken for an exact value, such as a half. */
export function toleranceFor(results: Value[]): Tolerance | undefined {
  const scalars = scalarsIn(results);
  const decimals = scalars
    .filter((each) => typeof each === "number")
    .reduce((most, each) => Math.max(most, decimalsOf(each)), 0);
  if (decimals === 0) return undefined;
  const margin = decimals < 2 ? 0 : Number(`5e-${decimals + 1}`);
  return {
    absolute: Math.max(margin, ROUNDING_ERROR),
    relative: ROUNDING_ERROR,
    ...(scalars.some((each) => typeof each === "string") && { exactSpace: true }),
  };
}

/** Whether making the whitespace that the judge usually ignores is part of the task. */
export function needsExactSpace(results: Value[]): boolean {
  return scalarsIn(results).some((each) => typeof each === "string" && trimText(each) !== each);
}
