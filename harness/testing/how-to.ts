import { describeChallenge } from "../challenge/describe.ts";
import { loadChallenge } from "../contest/challenges.ts";
import { openContest } from "../index.ts";
import { checkedHowTo } from "../present/checked-how-to.ts";
import { challengeFiles } from "./contest.ts";

const one = (types, returns, input, expected, settings) =>
  challengeFiles("c", types, returns, [[input, expected]], settings);

const record = "{name: string, at: (int, float), tags: string[]?}";
const person = { name: "Al $x", at: [-1, 0.5], tags: null };
const param = (name, type) => ({ name, type });

/** The files of a challenge `c`, in each shape that changes how it is answered. */
export const CHALLENGES = {
  scalars: one(["int", "float", "bool", "bigint"], "bigint", [-2, 1.5, true, "12"], "7"),
  text: one(["string", "string"], "string", ["a b\n!c", ""], "x", { io: "strict" }),
  lists: one(
    ["int[]", "int[][]"],
    "int[]",
    [
      [1, 2],
      [[3], []],
    ],
    [4],
    { io: "flexible" },
  ),
  records: one([record, "{int: bool}", "int?"], record, [person, { 1: true }, -3], person, { io: "strict" }),
  any: one(["any"], "{string: any}", [[1, ["a"]]], { a: null }),
  bool: one(["(int, string)"], "bool?", [[1, "a"]], true, { io: "strict" }),
  nothing: one([], "string", [], "hello"),
  sequence: one(["int"], "float", [3], 2.5, { kind: "sequence" }),
  batch: challengeFiles(
    "c",
    ["int", "int"],
    "string",
    [
      [[1, 2], "a"],
      [[3, 4], "b"],
    ],
    { kind: "batch" },
  ),
  quine: challengeFiles("c", [], "string", [], { kind: "quine" }),
  quoteless: {
    ...one(["int"], "string", [1], "x"),
    "challenges/c/check.ts": `export default ({ source, output, expected }) =>
      /["']/.test(new TextDecoder().decode(source)) ? "has a quotation mark" : output === expected ? undefined : "";`,
  },
  several: {
    "challenges/c/spec.md": "# c\n",
    "challenges/c/challenge.json": {
      title: "c",
      opaque: "Bag",
      functions: [
        { name: "blank", params: [], returns: "Bag" },
        { name: "put", params: [param("in", "Bag"), param("if", "string[]")], returns: "Bag" },
        { name: "weigh", params: [param("the bag", "Bag")], returns: "int" },
      ],
    },
    "challenges/c/cases.json": [{ call: 'weigh(put(blank(), ["a"]))', expected: 1 }],
  },
};

export async function howToFor(root, language) {
  const challenge = loadChallenge(openContest(root), "c");
  return checkedHowTo(language, challenge, await describeChallenge(challenge));
}
