import type { AnswerMode } from "../challenge/kinds/kind.ts";
import type { ProgramPlan } from "../languages/language.ts";
import { isFlatList, rawPlaceIn } from "../model/codec/program-input.ts";
import { type Convention, INPUTS, type Input } from "../model/convention.ts";
import type { Io } from "../model/io.ts";
import { type Type, withoutNull } from "../model/type.ts";

type InputParts = Pick<Convention, "input" | "lists" | "newline">;

/** Whether this input would always be the same text as `stdin-lines`. */
function repeatsStdinLines(input: Input, params: readonly Type[], mode: AnswerMode): boolean {
  if (input === "stdin-spaces") return params.length === 1 || mode.joinsInputs === true;
  const isBare = (type: Type) => ["string", "bool", "any"].includes(withoutNull(type).kind);
  return input === "stdin-literals" && !params.some(isBare);
}

/** The ways to give flat lists without JSON. Two lists may only be given so that they can be told apart. */
function listsFor(input: Input, params: readonly Type[], mode: AnswerMode): Convention["lists"][] {
  const count = params.filter(isFlatList).length;
  if (count === 0 || input === "stdin-json" || input === "stdin-literals") return [];
  if (mode.joinsInputs || input === "stdin-spaces") return count === 1 ? ["spaces"] : [];
  if (count > 1) return ["spaces"];
  return input === "argv" ? ["spread", "spaces"] : ["spaces", "lines", "spread"];
}

/** Where a program may read these parameters, and in what text, likeliest first. */
export function programInputs(
  plan: ProgramPlan,
  params: readonly Type[],
  mode: AnswerMode,
  io: Io | undefined,
  overrides: Convention,
): InputParts[] {
  if (params.length === 0) return [{}];
  let inputs = plan.inputs ?? INPUTS;
  const raw = rawPlaceIn(params);
  if (raw >= 0) {
    // The bytes end stdin, with no newline after them, so only the other arguments can come in several ways.
    if (params.length === 1) return [{ input: overrides.input, newline: overrides.newline }];
    return programInputs(plan, params.toSpliced(raw, 1), mode, io, overrides).flatMap((parts) =>
      parts.newline === false ? [] : { ...parts, newline: false },
    );
  }
  if (mode.joinsInputs && inputs.includes("argv") && !plan.argumentsAreFiles)
    inputs = io === "flexible" ? [...new Set(["argv" as const, ...inputs])] : ["argv"];
  if (!overrides.input && inputs.includes("stdin-lines"))
    inputs = inputs.filter((input) => !repeatsStdinLines(input, params, mode));
  const texts: InputParts[] = [
    ...inputs.map((input) => ({ input })),
    ...(io === "strict" ? [] : inputs).flatMap((input) =>
      listsFor(input, params, mode).map((lists) => ({ input, lists })),
    ),
  ];
  // A missing final newline seldom matters, so the other inputs go first.
  return [
    ...texts.map((text) => (text.input === "argv" ? text : { ...text, newline: true })),
    ...texts.flatMap((text) => (text.input === "argv" ? [] : { ...text, newline: false })),
  ];
}
