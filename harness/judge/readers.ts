import { inputText } from "../challenge/cases.ts";
import type { Suite } from "../challenge/suite.ts";
import type { Convention, Output } from "../model/convention.ts";
import type { Io } from "../model/io.ts";
import { contains } from "../model/type.ts";

/** One way to take the result from a call, such as its return value or what it printed. All readers share the same call. */
export interface Reader {
  output: Output;
  truth?: Convention["truth"];
  result?: Convention["result"];
  /** For `consistent`, what the solution has given for true and for false. */
  meanings?: Map<boolean, string>;
}

/** A loose reader takes a bool from something other than true and false, as flexible `io` allows. */
export const isLoose = ({ output, truth }: Reader) => output === "exit" || truth !== undefined;

type Readers = (outputs: readonly Output[]) => Reader[];

const plain: Readers = (outputs) => outputs.flatMap((output) => (output === "exit" ? [] : { output }));

const withCodes: Readers = (outputs) => [
  ...plain(outputs),
  ...plain(outputs).map((reader): Reader => ({ ...reader, result: "codes" })),
];

/** Gives the readers of some outputs, the plain ones first. Only flexible `io` has others. */
export function readersFor(suite: Suite, io: Io | undefined, allowsCodes: boolean): Readers {
  const results = suite.signatures.map(({ returns }) => returns);
  if (io === "flexible" && results.every(({ kind }) => kind === "bool")) return boolReaders(suite);
  return allowsCodes && results.some((type) => contains(type, "string")) ? withCodes : plain;
}

/**
 * A loose reading of a bool could fit a lazy answer, so each is offered only where the cases can expose one: both answers
 * occur, and for `consistent` one of them occurs twice.
 */
function boolReaders(suite: Suite): Readers {
  const cases = [...suite.fixed, ...suite.random, ...suite.hidden];
  const answered = cases.filter(({ error }) => !error);
  const answers = new Set(answered.map(({ expected }) => expected));
  if (answers.size !== 2 || answers.has(undefined)) return plain;
  const inputs = new Set(answered.map(inputText));
  // A failure cannot mean both false and an error.
  const mayFail = answered.length === cases.length;
  const loose = (output: Output): Reader[] => {
    const inverted: Reader = { output, truth: "inverted" };
    if (output === "exit") return mayFail ? [{ output }, inverted] : [];
    if (output !== "return" && output !== "stdout") return [];
    const signs =
      output === "stdout"
        ? (["printed", "silent"] as const)
        : mayFail
          ? (["returns", "throws"] as const)
          : [];
    const consistent: Reader[] =
      inputs.size > 2 ? [{ output, truth: "consistent", meanings: new Map() }] : [];
    return [inverted, ...signs.map((truth) => ({ output, truth })), ...consistent];
  };
  return (outputs) => [...plain(outputs), ...outputs.flatMap(loose)];
}

/** What some text means under `consistent`. The first text given for each answer is taken as its sign. */
export function meaningOf(text: string, expected: boolean, meanings: Map<boolean, string>): boolean {
  if (!meanings.has(expected) && meanings.get(!expected) !== text) meanings.set(expected, text);
  return meanings.get(expected) === text ? expected : !expected;
}
