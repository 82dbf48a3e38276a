import { expect, test } from "vitest";
import { takeIn } from "../operations/check.ts";
import { orderOf } from "../server/intake/order.ts";
import { challengeFiles, makeContest, writeFiles } from "../testing/contest.ts";
import { loadChallenge } from "./challenges.ts";
import { openContest } from "./contest.ts";
import { neededLanguages } from "./needed-languages.ts";
import { readContestState } from "./state.ts";

function challengeWith(settings, contest = {}) {
  const files = { ...challengeFiles("one", [], "int", [[[], 1]], settings), "contest.json": contest };
  return loadChallenge(openContest(makeContest(files)), "one");
}

const solutionFor = async (challenge, file, options = {}) =>
  (await takeIn(challenge, { challenge: "one", file, source: Buffer.from("x"), ...options })).solution;

test("a challenge's dialect is what its extension means, by any route", async () => {
  const challenge = challengeWith({ dialects: ["tcc"] });
  expect((await solutionFor(challenge, "a.c")).language.id).toBe("tcc");
  expect((await solutionFor(challenge, "a", { lang: "C" })).language.id).toBe("tcc");
  expect((await solutionFor(challenge, "a.py")).language.id).toBe("python");
  await expect(solutionFor(challenge, "a.c", { lang: "gcc" })).rejects.toThrow("Add --lang tcc");
  const allowed = challenge.allowed.map(({ id }) => id);
  expect(orderOf({ challenge: "one", language: "c", source: "" }, challenge.contest, allowed).language).toBe(
    "tcc",
  );
});

test("a dialect that the contest does not allow shuts out no other", async () => {
  const challenge = challengeWith({ dialects: ["tcc"] }, { languages: ["c"] });
  expect((await solutionFor(challenge, "a.c")).language.id).toBe("c");
});

test("default flags are for a solution that gives none", async () => {
  const challenge = challengeWith({ defaultFlags: { Perl: "-E" } });
  expect((await solutionFor(challenge, "a.pl")).flags).toBe("-E");
  expect((await solutionFor(challenge, "a.pl", { flags: "-p" })).flags).toBe("-p");
  expect((await solutionFor(challenge, "a.rb")).flags).toBe("");
});

test("a dropped file gets the challenge's dialect and default flags too", async () => {
  const { contest } = challengeWith({ dialects: ["tcc"], defaultFlags: { perl: "-E" } });
  writeFiles(contest.root, { "solutions/one/ada/a.c": "x", "solutions/one/ada/b.pl": "x" });
  const unrecorded = (await readContestState(contest)).challenges.flatMap((each) => each.unrecorded);
  expect(unrecorded.map(({ language, flags }) => [language.id, flags])).toEqual([
    ["tcc", ""],
    ["perl", "-E"],
  ]);
});

test("the language to install for a dropped file is the challenge's dialect", () => {
  const { contest } = challengeWith({ dialects: ["tcc"] });
  writeFiles(contest.root, { "solutions/one/ada/a.c": "x" });
  expect(neededLanguages(contest).map(({ id }) => id)).toEqual(["tcc"]);
});

test.for([{ dialects: ["tccc"] }, { defaultFlags: { tccc: "" } }])(
  "an unknown language is named: %j",
  (settings) => {
    expect(() => challengeWith(settings)).toThrow(`"${Object.keys(settings)[0]}": Unknown language "tccc"`);
  },
);
