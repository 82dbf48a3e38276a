// Reads what one call gave, through one reader, as a value of the declared type.

import { canonicalText } from "../challenge/compare.ts";
import type { Given } from "../challenge/kinds/kind.ts";
import { base64Of } from "../model/bytes.ts";
import { readNumber, readPrinted } from "../model/codec/printed.ts";
import type { ReadingRules } from "../model/codec/reading.ts";
import { readReturned } from "../model/codec/result.ts";
import { formOf, parseResult, shownResult } from "../model/codec/returned.ts";
import { answersByThrowing, type Output } from "../model/convention.ts";
import type { Io } from "../model/io.ts";
import type { Type, Value } from "../model/type.ts";
import { detailOf, hasExited, type Reply } from "../session/protocol.ts";
import { decodeShowingBytes } from "../text/bytes.ts";
import { latin1Of, textOf } from "../text/utf8.ts";
import type { Asked } from "./asking.ts";
import { readAsCodes } from "./character-codes.ts";
import { meaningOf, type Reader } from "./readers.ts";

function argumentAfter({ payload }: Reply, { target }: Asked, io?: Io): unknown {
  return (parseResult(payload.split("\t")[1] ?? "", io) as unknown[] | undefined)?.[target];
}

export function hasChangedArgument(reply: Reply, asked: Asked): boolean {
  const after = argumentAfter(reply, asked) ?? undefined;
  const [before, type] = [asked.args[asked.target], asked.types[asked.target]];
  if (after === undefined || JSON.stringify(shownResult(after)) === JSON.stringify(before)) return false;
  // A map may come back in another order, a bigint as a number, and a record as a tuple.
  const read = type && readReturned(after, type, { io: "strict", dialect: { lacks: ["record"] } });
  return read === undefined || before === undefined || canonicalText(read) !== canonicalText(before);
}

export function givenThrough(output: Output, reply: Reply, asked: Asked, io: Io | undefined): Given {
  if (output === "stdout") return { printed: reply.printed };
  if (output === "mutate") return { returned: argumentAfter(reply, asked, io) };
  if (output === "exit") return { returned: hasExited(reply) ? reply.payload === "0" : undefined };
  return { returned: reply.status === "ok" ? parseResult(detailOf(reply), io) : undefined };
}

/** Whether there is no sign of an answer in it. */
export function isBlank(given: Given): boolean {
  if ("printed" in given) return latin1Of(given.printed).trim() === "";
  return given.returned === null || formOf(given.returned, "callable") === true;
}

/** The raw output, for a report on one that could not be read as the declared type. */
export const shownGiven = (given: Given): unknown =>
  "printed" in given ? decodeShowingBytes(given.printed) : shownResult(given.returned);

function plainValue(given: Given, output: Output, type: Type, rules: ReadingRules): Value | undefined {
  if ("returned" in given) {
    // Any list is truthy, so an untouched argument would pass for a bool.
    const isPossible = output !== "mutate" || type.kind !== "bool" || typeof given.returned !== "object";
    return isPossible ? readReturned(given.returned, type, rules) : undefined;
  }
  if (type.kind === "bytes") return base64Of(given.printed);
  const text = textOf(given.printed);
  if (text === undefined) return undefined;
  const value = readPrinted(text, type, rules);
  if (value !== undefined || type.kind !== "bool" || rules.io !== "flexible") return value;
  const number = readNumber(text.trim());
  return number === undefined ? undefined : number !== 0;
}

/** The value that it stands for, or nothing if it is not of this type. */
export function valueIn(given: Given, reader: Reader, type: Type, rules: ReadingRules): Value | undefined {
  const { output, truth, meanings } = reader;
  if (truth === "printed" || truth === "silent") return isBlank(given) === (truth === "silent");
  if (answersByThrowing(reader))
    return ("returned" in given && given.returned !== undefined) === (truth === "returns");
  if (reader.result === "codes") {
    // One character may be given as a bare code.
    const isBare = "returned" in given && typeof given.returned === "number";
    const listed = isBare ? { returned: [given.returned] } : given;
    return readAsCodes(type, (standIn) => plainValue(listed, output, standIn, rules));
  }
  if (meanings) {
    if ("returned" in given && given.returned === undefined) return undefined;
    const text = "printed" in given ? latin1Of(given.printed).trim() : JSON.stringify(shownGiven(given));
    return meaningOf(text, rules.expected === true, meanings);
  }
  const value = plainValue(given, output, type, rules);
  return truth === "inverted" && value !== undefined ? !value : value;
}
