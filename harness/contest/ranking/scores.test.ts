import fc from "fast-check";
import { expect, test } from "vitest";
import { accessOf } from "../visibility/access.ts";
import { rankEntries } from "./rank.ts";

const contender = (golfer, score, bytes = 10, language = "c", chars = bytes) => ({
  ...{ golfer, language, score, bytes, chars, flags: "", flagBytes: 0 },
  submitted: "2020-01-01T00:00:00Z",
  file: `${golfer}/${language}-${score}-${bytes}`,
});
const ranked = (all, best, scoring = "code.golf", measure = "bytes") =>
  rankEntries(all, measure, scoring, 1, { best });
const rows = (entries, ...keys) => entries.map((entry) => keys.map((key) => entry[key]).join()).join(" ");

test("the score ranks, size breaks a tie, and a longer submission with a better score is the entry", () => {
  const all = [contender("a", 5, 1), contender("a", 3, 90), contender("b", 3, 20), contender("c", 3, 20)];
  expect(rows(ranked(all, "lowest"), "rank", "golfer", "bytes")).toBe("1,b,20 1,c,20 3,a,90");
  expect(rows(ranked(all, "highest"), "rank", "golfer", "bytes")).toBe("1,a,1 2,b,20 2,c,20");
});

test("the noise of floating point is no lead, and by chars the chars break the tie", () => {
  const all = [contender("a", 0.3, 20, "c", 5), contender("b", 0.1 + 0.2, 10)];
  expect(rows(ranked(all, "lowest"), "golfer", "points")).toBe("b,1000 a,1000");
  expect(rows(ranked(all, "lowest", "shortest", "chars"), "golfer")).toBe("a b");
});

test.each([
  ["lowest", [0.25, 0.5, 1], "1000 500 250"],
  ["lowest", [0, 1, 3], "1000 500 250"],
  ["lowest", [-10, 0, 20], "1000 500 250"],
  ["highest", [8, 4, 0, -3], "1000 500 0 0"],
  ["highest", [0, -1], "1000 500"],
  ["highest", [-10, -20], "1000 500"],
  ["lowest", [4, undefined], "1000 0"],
])("where the %s wins, the scores %j earn %s", (best, scores, points) => {
  const all = scores.map((score, index) => contender(`g${index}`, score));
  for (const scoring of ["shortest", "code.golf"])
    expect(rows(ranked(all, best, scoring), "points")).toBe(points);
});

test("code.golf's allowance for a language gives nothing for a score of nothing", () => {
  const all = [contender("a", 100), contender("b", 50, 10, "perl"), contender("c", 0, 10, "lua")];
  // In Perl, n = 1: 50 / ((3 * 50 + 100) / 4).
  expect(rows(ranked(all, "highest"), "points")).toBe("1000 800 0");
});

test("any scores give whole points up to 1,000, and within a language never more for a worse one", () => {
  const any = fc.tuple(fc.double({ noNaN: true, noDefaultInfinity: true }), fc.constantFrom("c", "perl"));
  const rules = [fc.constantFrom("lowest", "highest"), fc.constantFrom("shortest", "code.golf")];
  fc.assert(
    fc.property(fc.array(any, { minLength: 1 }), ...rules, (drawn, best, scoring) => {
      const all = drawn.map(([score, language], index) => contender(`g${index}`, score, 10, language));
      const entries = ranked(all, best, scoring);
      expect(entries[0].points).toBe(1000);
      for (const [index, { points, language }] of entries.entries()) {
        const above = entries.slice(0, index).findLast((each) => each.language === language);
        expect(Number.isInteger(points) && points >= 0 && points <= (above?.points ?? 1000)).toBe(true);
      }
    }),
    { seed: 19, numRuns: 300 },
  );
});

test('"longer" shows a source only if it would not improve the reader\'s own entry', () => {
  const entries = [contender("ada", 50, 30)];
  const access = accessOf({ role: "golfer", golfer: "ada" }, 0, { sources: "longer" });
  const shows = access.sourcesAmong({}, () => ({ entries, byChars: entries, best: "highest" }));
  const sources = [
    [49, 5],
    [50, 30],
    [50, 29],
    [51, 900],
    [undefined, 900],
  ];
  expect(sources.map((each) => shows(contender("bo", ...each)))).toEqual([true, true, false, false, false]);
});
