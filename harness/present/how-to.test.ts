import { expect, test } from "vitest";
import { describeChallenge } from "../challenge/describe.ts";
import { loadChallenge } from "../contest/challenges.ts";
import { openContest } from "../index.ts";
import { BUILT_IN } from "../languages/index.ts";
import { foundingContest, makeContest } from "../testing/contest.ts";
import { CHALLENGES, howToFor } from "../testing/how-to.ts";
import { checkedHowTo } from "./checked-how-to.ts";

test.for([
  ["python", "records", 'f({"name": "Al $x", "at": (-1, 0.5), "tags": None}, {1: True}, -3)'],
  ["haskell", "records", 'f ("Al $x", (-1, 0.5), Nothing) [(1, True)] (Just (-3))'],
  ["c", "lists", "f({1, 2}, 2, {{3}, {}}, 2, {1, 0})"],
  ["dc", "scalars", "_2\n1.5\n1\n12"],
  ["ruby", "batch", "'1 2' '3 4'"],
  ["haskell", "several", 'weigh (put blank ["a"])'],
])("%s is shown the first example of %s as it would get it", async ([id, name, text]) => {
  const language = BUILT_IN.find((each) => each.id === id);
  expect((await howToFor(makeContest(CHALLENGES[name]), language)).example.text).toBe(text);
});

test("a contest's own language gets the rules, its free flags and no starter", async () => {
  const flip = { extension: "flip", command: ["cat", "{source}"], freeFlags: ["-u"] };
  const root = makeContest({ ...CHALLENGES.text, "contest.json": { extraLanguages: { flip } } });
  const language = openContest(root).languages.find(({ id }) => id === "flip");
  const { sentences, starter } = await howToFor(root, language);
  expect(sentences.join(" ")).toMatch(/Write a program.* are strict.* free: -u\./);
  expect(starter).toBeUndefined();
});

test("C gets no starter where one of several functions must return a list", async () => {
  const files = structuredClone(CHALLENGES.several);
  files["challenges/c/challenge.json"].functions.push({ name: "all", params: [], returns: "int[]" });
  const { sentences, starter } = await howToFor(
    makeContest(files),
    BUILT_IN.find(({ id }) => id === "c"),
  );
  expect([sentences[0], starter]).toEqual([expect.stringContaining("Pick another language"), undefined]);
});

const builtIn = (id) => BUILT_IN.find((each) => each.id === id);

test("every language of the quoteless quine has a starter without a quotation mark", async () => {
  const challenge = loadChallenge(openContest(foundingContest("quoteless-quine")), "quoteless-quine");
  const description = await describeChallenge(challenge);
  for (const language of challenge.allowed)
    expect((await checkedHowTo(language, challenge, description)).starter, language.id).toMatch(/^[^"'`]+$/);
});

test.for(["jq", "m4"])("a quine's starter in %s is more than a literal", async (id) => {
  expect((await howToFor(makeContest(CHALLENGES.quine), builtIn(id))).starter).toContain("1 + 1");
});

test("where every starter breaks a rule, there is none, and the rule is named", async () => {
  const check = 'export default ({ source }) => (source.includes(40) ? "has a bracket" : undefined);';
  const root = makeContest({ ...CHALLENGES.text, "challenges/c/check.ts": check });
  const { sentences, starter } = await howToFor(root, builtIn("python"));
  expect([sentences.at(-1), starter]).toEqual([
    expect.stringMatching(/no starter.*has a bracket\.$/),
    undefined,
  ]);
});
