import { type Case, shownInput } from "../challenge/cases.ts";
import { InputError, messageOf, SolutionError } from "../errors.ts";
import { parseExactly } from "../text/json-numbers.ts";
import { grouped, plural } from "../text/phrases.ts";
import { utf8 } from "../text/utf8.ts";
import type { TaskToJudge } from "./task.ts";

export const MAX_OWN_INPUT_BYTES = 64 * 1024;

const refusal = (reason: string) => new SolutionError(`Your input cannot be used: ${reason}`);

export function requireSmallInput(text: string): void {
  const bytes = utf8(text).length;
  if (bytes > MAX_OWN_INPUT_BYTES)
    throw refusal(`it has ${grouped(bytes)} bytes. Keep it within ${grouped(MAX_OWN_INPUT_BYTES)}.`);
}

function argumentsIn(text: string, { challenge: { shape }, fixed }: TaskToJudge): unknown {
  if (shape.kind === "several") return text.trim();
  const like = fixed[0] && JSON.stringify(shownInput(fixed[0]));
  const names = shape.params.map(({ name }) => name).join(", ");
  const advice = `Write a JSON list of ${plural(shape.params.length, "argument")}: [${names}]${like && names && like.length <= 60 ? `, such as ${like}` : ""}.`;
  let written: unknown;
  try {
    written = parseExactly(text);
  } catch {
    throw refusal(`it is not JSON. ${advice}`);
  }
  if (Array.isArray(written) && written.length === shape.params.length) return written;
  const found = Array.isArray(written) ? `has ${plural(written.length, "item")}` : "is not a list";
  throw refusal(`it ${found}. ${advice}`);
}

/** A golfer's own input, held to the signature and the validator. It is a JSON list of arguments, or a nested call. */
export async function readOwnInput(task: TaskToJudge, text: string): Promise<Case> {
  requireSmallInput(text);
  const written = argumentsIn(text, task);
  let item: Case;
  try {
    item = task.caseFrom(written);
  } catch (error) {
    throw error instanceof InputError ? refusal(messageOf(error)) : error;
  }
  const [violation] = await task.violations([item]);
  if (violation !== undefined) throw refusal(`the challenge does not allow it. ${violation}`.trim());
  return item;
}
