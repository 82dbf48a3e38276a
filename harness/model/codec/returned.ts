// The format in which every driver reports a result. docs/architecture.md defines each form. Drivers are not trusted, so
// nothing here assumes that a result is well formed.
import { isHugeInteger, mayHoldHugeInteger, parseReadingNumbers } from "../../text/json-numbers.ts";
import type { Io } from "../io.ts";
import { isMap } from "../type.ts";
import type { Pair } from "./reading.ts";

const MAX_SHOWN_DEPTH = 20;

/**
 * A driver's JSON, or nothing if it is not JSON. An integer that a double might round becomes `{ integer: digits }`.
 * Under strict `io`, which tells `3.0` from `3`, a whole float becomes `{ float: 3 }`.
 */
export function parseResult(json: string, io?: Io): unknown {
  const marksFloats = io === "strict" && /\d[.eE]/.test(json);
  try {
    if (!marksFloats && !mayHoldHugeInteger(json)) return JSON.parse(json);
    return parseReadingNumbers(json, (token) => {
      if (isHugeInteger(token)) return { integer: token };
      return marksFloats && /[.e]/i.test(token) && Number.isSafeInteger(+token)
        ? { float: +token }
        : undefined;
    });
  } catch {
    return undefined;
  }
}

/** What is under this key, if the result has that form. */
export const formOf = (result: unknown, key: string): unknown => (isMap(result) ? result[key] : undefined);

export function entriesOf(result: unknown, key: "map" | "table"): Pair[] | undefined {
  const entries = formOf(result, key);
  const isPair = (entry: unknown) => Array.isArray(entry) && entry.length === 2;
  return Array.isArray(entries) && entries.every(isPair) ? entries : undefined;
}

/** A result as plain JSON, for a report. It is cut where it nests deeply enough to overflow whatever prints it. */
export function shownResult(result: unknown, depth = 0): unknown {
  if (typeof result !== "object" || result === null) return result;
  if (depth >= MAX_SHOWN_DEPTH) return "…";
  const show = (part: unknown) => shownResult(part, depth + 1);
  if (Array.isArray(result)) return result.map(show);
  const entries = entriesOf(result, "map") ?? entriesOf(result, "table");
  const label = (key: unknown) => (typeof key === "string" ? key : JSON.stringify(key));
  if (entries) return Object.fromEntries(entries.map(([key, value]) => [label(show(key)), show(value)]));
  const [form, content] = Object.entries(result)[0] ?? [];
  if (form === "set" && Array.isArray(content)) return `{${JSON.stringify(show(content)).slice(1, -1)}}`;
  if (form === "float" && typeof content === "number") return `${content}.0`;
  return typeof content === "string" ? content : "?";
}
