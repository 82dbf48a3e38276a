import { CallShapes } from "../challenge/calls.ts";
import type { Example } from "../challenge/describe.ts";
import type { Shape } from "../challenge/shape.ts";
import { literals } from "../model/codec/literal.ts";
import type { Type, Value } from "../model/type.ts";

/** As JSON, but a bigint is a number, although it is stored as text. */
const written = (values: Value[], types: Type[]) => literals(values, types, { float: String });

/** An example's values, each on one line. With several functions, the input is one nested call. */
export function exampleTexts(
  { input, expected }: Example,
  shape: Shape,
): { input: string[]; expected: string } {
  if (shape.kind === "several") {
    const call = String(input[0]);
    const { returns } = new CallShapes(shape.functions).parse(call).signature;
    return { input: [call], expected: written([expected], [returns]).join() };
  }
  const types = shape.params.map(({ type }) => type);
  return { input: written(input, types), expected: written([expected], [shape.returns]).join() };
}
