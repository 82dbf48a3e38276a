import { expect, test } from "vitest";
import { accessOf, PUBLIC } from "./access.ts";

const NOW = Date.parse("2020-01-02T00:00:00Z");
const [PAST, FUTURE] = ["2020-01-01T00:00:00Z", "2020-01-03T00:00:00Z"];
const ADA = { role: "golfer", golfer: "ADA" };

const sized = (golfer, bytes, chars = bytes, language = "python") => ({ golfer, language, bytes, chars });
const rankings = () => ({ entries: [sized("bob", 10), sized("ada", 20)], byChars: [sized("ada", 30, 15)] });
const SOURCES = {
  own: sized("ada", 5),
  shorter: sized("bob", 19),
  equal: sized("bob", 20),
  packed: sized("bob", 40, 14),
  binary: sized("bob", 40, null),
  foreign: sized("bob", 99, 99, "ruby"),
};
const ALL = Object.keys(SOURCES);

test.for([
  ["secret", {}, [], ["own"]],
  ["secret", { closes: FUTURE }, [], ["own"]],
  ["secret", { closes: PAST }, ALL, ALL],
  ["secret", { closes: PAST, frozen: PAST }, [], ["own"]],
  ["longer", {}, [], ["own", "equal", "binary"]],
  ["longer", { closes: PAST }, ALL, ALL],
  ["longer", { opens: FUTURE }, [], []],
  ["public", { closes: FUTURE }, ALL, ALL],
  ["public", { opens: FUTURE }, [], []],
  ["public", { draft: true }, [], []],
])("with sources %s and %j", ([sources, { frozen, ...period }, ...expected]) => {
  const shownTo = (audience) => {
    const shows = accessOf(audience, NOW, { sources, frozen }).sourcesAmong(period, rankings);
    return ALL.filter((name) => shows(SOURCES[name]));
  };
  expect([PUBLIC, ADA].map(shownTo)).toEqual(expected);
});

test("the seed secret waits for the close, whatever sources are", () => {
  for (const sources of ["secret", "longer", "public"]) {
    const { seedSecret } = accessOf(PUBLIC, NOW, { sources });
    expect(seedSecret([{ closes: PAST }, { closes: FUTURE }], true)).toBe(false);
    expect(seedSecret([{ closes: PAST }, {}], true)).toBe(true);
  }
});
