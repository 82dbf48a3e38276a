import { CallShapes } from "../challenge/calls.ts";
import type { Example } from "../challenge/describe.ts";
import type { Shape } from "../challenge/shape.ts";
import { literals } from "../model/codec/literal.ts";
import { answerText } from "../model/image/pixels.ts";
import type { Type, Value } from "../model/type.ts";
import { bytesInLine } from "./shown-values.ts";

/** As JSON, but a bigint is a number, although it is stored as text, and bytes are in hex. */
const written = (values: Value[], types: Type[]) =>
  literals(values, types, { float: String, bytes: bytesInLine });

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
  const isImage = shape.returns.kind === "image";
  const answer = isImage ? answerText(expected, Infinity) : written([expected], [shape.returns]).join();
  return { input: written(input, types), expected: answer };
}
