import { linePerItem } from "../challenge/cases.ts";
import { jsonText } from "../files/atomic.ts";
import generator from "./challenge/generate.ts?raw";
import reference from "./challenge/reference.ts?raw";
import spec from "./challenge/spec.md?raw";
import wrong from "./challenge/sums-until-one-digit.js?raw";
import { type Files, heading } from "./files.ts";

export const STARTER_ID = "digit-sum";

const CASES = [
  { input: [1729], expected: 19 },
  { input: [0], expected: 0 },
  { input: [7], expected: 7 },
  { input: [1000], expected: 1 },
  { input: [999_999_999], expected: 81 },
];

/** A small, whole challenge, to be edited into another. */
export function starterFiles(title: string): Files {
  return {
    "spec.md": `${heading(title)}\n${spec}`,
    "challenge.json": jsonText({ title, params: [{ name: "n", type: "int" }], returns: "int" }),
    "cases.json": linePerItem(CASES),
    "reference.ts": reference,
    "generate.ts": generator,
    "wrong/sums-until-one-digit.js": wrong,
  };
}
