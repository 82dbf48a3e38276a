import type { Case } from "../challenge/cases.ts";
import type { AnswerMode } from "../challenge/kinds/kind.ts";
import { joinedInput, type ProgramInput, programInput, stdinOf } from "../model/codec/program-input.ts";
import type { Output } from "../model/convention.ts";
import type { Signature } from "../model/signature.ts";
import { type Type, typeText, type Value } from "../model/type.ts";
import { callRequest } from "../session/protocol.ts";
import { type Arguments, rearranged, spread } from "./arrangements.ts";
import { looksLikeText } from "./binary-reports.ts";
import type { Candidate } from "./candidate.ts";
import type { Reader } from "./readers.ts";

/** The input exactly as the code gets it. A function's has its `types` where they tell an argument from text. */
export type Received = ProgramInput | { arguments: readonly Value[]; types?: readonly Type[] };

/** The arguments of one call or one run of a program. It answers one case, except in a batch or an endless sequence. */
export interface Asked extends Arguments {
  cases: readonly Case[];
  mode: AnswerMode;
  /** The argument that a `mutate` result is read from. */
  target: number;
  received(): Received;
}

/** The runs that answer these cases under a candidate. */
export async function askAll(candidate: Candidate, cases: readonly Case[]): Promise<Asked[]> {
  const { layout, mode, convention, executable } = candidate;
  const isProgram = executable.plan.kind === "program";
  const { numbers } = executable.language;
  const shapes = new Map<Signature, ReturnType<typeof rearranged> & { target: number }>();
  const shapeOf = (signature: Signature) => {
    const known = shapes.get(signature);
    if (known) return known;
    const { types, convert } = rearranged(convention, signature.params);
    const shape = {
      types,
      convert,
      target: Math.max(0, types.map(typeText).indexOf(typeText(signature.returns))),
    };
    shapes.set(signature, shape);
    return shape;
  };
  const runs = mode.runsOf?.(cases);
  const converted = await layout.convert(runs?.flat() ?? cases);
  let next = 0;
  const argumentsOf = ({ types, convert }: ReturnType<typeof shapeOf>): Arguments => {
    const declared = converted[next++] as Value[];
    const given = { args: convert(mode.argumentsOf?.(declared) ?? declared), types: types as Type[] };
    return convention.lists && !isProgram ? spread(given) : given;
  };
  const ask = (run: readonly Case[]): Asked => {
    const shape = shapeOf(mode.signature ?? layout.signature ?? (run[0] as Case).signature);
    const first = argumentsOf(shape);
    const each = [first];
    while (each.length < run.length) each.push(argumentsOf(shape));
    const received = () => {
      if (!isProgram)
        return { arguments: first.args, ...(first.types.some(looksLikeText) && { types: first.types }) };
      return mode.joinsInputs
        ? joinedInput(convention, each, numbers)
        : programInput(convention.input, convention.newline ?? true, first, numbers, convention.lists);
    };
    return { args: first.args, types: first.types, cases: run, mode, target: shape.target, received };
  };
  return runs ? runs.map(ask) : cases.map((item) => ask([item]));
}

/** A cache: thousands of requests in a row share one list of readers. */
const outputsByReaders = new WeakMap<readonly Reader[], Output[]>();

function outputsOf(readers: readonly Reader[]): Output[] {
  const outputs = outputsByReaders.get(readers) ?? [...new Set(readers.map(({ output }) => output))];
  outputsByReaders.set(readers, outputs);
  return outputs;
}

export function requestFor(candidate: Candidate, readers: readonly Reader[], asked: Asked): string {
  const { executable, convention, entry, signatures } = candidate;
  const { plan } = executable;
  if (plan.kind === "program") {
    const given = asked.received() as ProgramInput;
    return plan.request(stdinOf(given), given.argv);
  }
  const { args, types, cases, mode } = asked;
  return callRequest(plan, {
    entry,
    signature: signatures.placeOf(candidate.signature ?? (cases[0] as Case).signature),
    style: convention.style ?? "plain",
    strings: convention.strings === "chars" ? "chars" : "string",
    outputs: outputsOf(readers),
    args,
    types,
    take: mode.take?.(cases),
  });
}
