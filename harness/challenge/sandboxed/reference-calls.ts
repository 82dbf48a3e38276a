// The ways to call a reference. It is readable code, so those that only golfed code needs are left out.

import { ChallengeError } from "../../errors.ts";
import type { Plan } from "../../languages/language.ts";
import { base64Of } from "../../model/bytes.ts";
import { readPrinted } from "../../model/codec/printed.ts";
import { programInput, stdinOf } from "../../model/codec/program-input.ts";
import { readReturned } from "../../model/codec/result.ts";
import { INPUTS, type Input, type Output } from "../../model/convention.ts";
import { imageFileIn, undecoded } from "../../model/image/file.ts";
import { allowsNull, typeText, type Value } from "../../model/type.ts";
import { askEach, type Replies } from "../../runner/ask-each.ts";
import { callRequest, type Reply } from "../../session/protocol.ts";
import type { CallOptions, Executable } from "../../session/session.ts";
import { clip } from "../../text/phrases.ts";
import { isSameBytes, lenientTextOf } from "../../text/utf8.ts";
import type { Case } from "../cases.ts";
import { decodedAnswer } from "../image/decoding.ts";
import type { SandboxedFile } from "./file.ts";
import { misfitText, resultIn } from "./results.ts";

/** One way to call a reference. */
export interface ReferenceCall {
  kind: Plan["kind"];
  /** An index into the entries. Perl lists a function twice, once for each context. */
  entry?: number;
  name?: string;
  output?: Output;
  input?: Input | undefined;
}

export interface Outcome {
  /** Up to the fault, if there is one. */
  answers: Value[];
  /** Worded on demand: that may take another sandbox, and the faults of most ways are never shown. */
  fault?(): ChallengeError | Promise<ChallengeError>;
  /** Nothing suggests that the reference is meant to be called this way. */
  isUnlikely: boolean;
}

/** A function of this name is the reference, whatever others there are. */
export const USUAL_NAME = "solve";

/** Likeliest first. The executable must have been loaded. */
export function waysToCall({ plan, entries }: Executable, takesInput: boolean): ReferenceCall[] {
  if (plan.kind === "program")
    return (takesInput ? (plan.inputs ?? INPUTS) : [undefined]).map((input) => ({ kind: "program", input }));
  const outputs = (plan.outputs?.flat() ?? ["return"]).filter((to) => to === "return" || to === "pointer");
  return entries.flatMap((name, entry) =>
    name !== USUAL_NAME && entries.includes(USUAL_NAME)
      ? []
      : outputs.map((output) => ({ kind: "function" as const, entry, name, output })),
  );
}

function requestFor(
  executable: Executable,
  plan: Plan,
  way: ReferenceCall,
  item: Case,
  options: CallOptions,
): string {
  const values = { args: item.input, types: item.signature.params };
  if (plan.kind === "program") {
    const given = programInput(way.input, true, values, executable.language.numbers);
    return plan.request(stdinOf(given), given.argv);
  }
  return callRequest(plan, {
    ...values,
    entry: way.entry ?? 0,
    signature: options.signatures.indexOf(item.signature),
    style: "plain",
    strings: "string",
    outputs: [way.output ?? "return"],
  });
}

async function imageIn(file: SandboxedFile, given: unknown, item: Case) {
  const blame = (problem: string) => file.fault(`gave ${problem},`, item);
  const content = imageFileIn(given);
  if ("problem" in content) return { fault: blame(content.problem) };
  try {
    return { answer: await decodedAnswer(item.signature.returns, undecoded(content), blame) };
  } catch (error) {
    if (error instanceof ChallengeError) return { fault: error };
    throw error;
  }
}

async function answerIn(file: SandboxedFile, executable: Executable, reply: Reply, item: Case) {
  const { returns } = item.signature;
  // What flexible `io` forgives in a golfer's answer would hide a slip in the reference.
  const io = file.challenge.io === "strict" ? "strict" : "standard";
  const rules = { io, dialect: executable.language } as const;
  const result = reply.status === "ok" ? resultIn(reply, rules) : undefined;
  const isPrinted =
    result === undefined || (result === null && !allowsNull(returns) && reply.printed.length > 0);
  if (returns.kind === "image") return imageIn(file, isPrinted ? reply.printed : result, item);
  if (returns.kind === "bytes" && isPrinted) return { answer: base64Of(reply.printed) };
  const printed = lenientTextOf(reply.printed);
  const answer = isPrinted ? readPrinted(printed, returns, rules) : readReturned(result, returns, rules);
  if (answer !== undefined) return { answer };
  const what = isPrinted
    ? `printed ${JSON.stringify(clip(printed, 200))}, which is not of type ${typeText(returns)},`
    : `${misfitText(result, returns)},`;
  return { fault: file.fault(what, item) };
}

/** A function is unlikely if it cannot take the arguments, and a program if it prints nothing or ignores its input. */
function isUnlikely({ kind }: ReferenceCall, { replies, failed }: Replies): boolean {
  const [first] = replies;
  if (kind === "function") return first?.status === "misfit";
  const isSame = !failed && replies.every((reply) => first && isSameBytes(first.printed, reply.printed));
  return isSame && (replies.length > 1 || first?.printed.length === 0);
}

export async function callOnEach(
  file: SandboxedFile,
  executable: Executable,
  options: CallOptions,
  way: ReferenceCall,
  cases: readonly Case[],
): Promise<Outcome> {
  const asked = await askEach(executable, cases.length, (plan, index) =>
    requestFor(executable, plan, way, cases[index] as Case, options),
  );
  if ("failure" in asked) throw file.loadFault(asked.failure);
  const outcome: Outcome = { answers: [], isUnlikely: isUnlikely(way, asked) };
  const { replies, failed } = asked;
  for (const [index, reply] of replies.entries()) {
    const item = cases[index] as Case;
    if (reply === failed?.reply) return { ...outcome, fault: () => file.callFault(executable, failed, item) };
    const { answer, fault } = await answerIn(file, executable, reply, item);
    if (fault) return { ...outcome, fault: () => fault };
    outcome.answers.push(answer);
  }
  return outcome;
}
