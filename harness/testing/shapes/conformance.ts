// What every function driver must do alike, for conformance.matrix.test.ts. A driver is a file in conformance/, a type
// is an item of TYPES, and a behaviour is a row of BEHAVIOURS with a source from each driver.
import { readdirSync } from "node:fs";

/** Each goes into an identity function and must come back. Where one source serves all, a row travels in one tuple. */
export const TYPES = [
  ["int", "float", "bool", "string", "int[]", "float[]", "string[]", "int[][]", "(int,int)[]", "(string,float)[]", "(bool[],string[][])"],
  ["bigint", "bigint[]", "int?", "string?", "int?[]", "int[]?", "(bigint?,bool?)"],
  ["{string: int}", "{int: string}", "{string: float?}", "{int: {string: bigint[]}}", "{name: string, age: int?, tags: bool[]}[]"],
  ["any", "any[]", "{string: any}"],
];

/** These are also sent alone, since a driver may treat a whole argument or a whole result differently. */
export const ALONE = ["string", "bigint", "int?", "string?", "{int: string}", "{name: string, age: int?}", "any"];

/** `challenge` is defined in conformance.matrix.test.ts. `message` is a part of the failure's message. */
export const BEHAVIOURS = {
  curried: { challenge: "add", report: { verdict: "pass", convention: { style: "curried", output: "return" } } },
  packed: { challenge: "add", report: { verdict: "pass", convention: { style: "packed", output: "return" } } },
  prints: { challenge: "accent", report: { verdict: "pass", convention: { output: "stdout" } } },
  printsAndReturns: { challenge: "add", report: { verdict: "pass", convention: { output: "return" } } },
  printsThenThrows: { challenge: "add", report: { verdict: "pass", convention: { output: "stdout" } } },
  mutates: { challenge: "negate-first", report: { verdict: "pass", convention: { output: "mutate" } } },
  throws: { challenge: "add", report: { verdict: "error" }, message: 'bo\t"é' },
  returnsNothing: { challenge: "zero", report: { verdict: "wrong" } },
  returnsFraction: { challenge: "zero", report: { verdict: "wrong" } },
  returnsMap: { challenge: "negate-first", report: { verdict: "wrong" } },
  nanIsNotFalse: { challenge: "no", report: { verdict: "wrong" } },
  infinityIsTrue: { challenge: "yes", report: { verdict: "pass" } },
  doesNotParse: { challenge: "add", report: { verdict: "compile-error" } },
};

/**
 * By language. `{ lacks }` says why a row cannot be written in the language. `helper` defines a function that gives 0.
 * `adder` defines one that adds and mentions itself; `calls` is a sum of calls to helpers that it must add in.
 */
export const DRIVERS = {};
for (const file of readdirSync(`${import.meta.dirname}/conformance`))
  DRIVERS[file.replace(".ts", "")] = (await import(`${import.meta.dirname}/conformance/${file}`)).default;
