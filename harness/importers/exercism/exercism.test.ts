import { expect, test } from "vitest";
import { judge } from "../../testing/contest.ts";
import { importFiles } from "../../testing/imports.ts";

const one = (description, property, input, expected, more = {}) => ({
  description,
  property,
  input,
  expected,
  ...more,
});
const importCases = (cases, options = {}) =>
  importFiles("exercism", { "canonical-data.json": { exercise: "small-sums", cases } }, ".", options);

test("groups are flattened, reimplemented tests replaced, and misfits named", async () => {
  const { root, read, said } = await importCases([
    one("no list", "total", { items: [], start: 1 }, false),
    one("outdated", "total", { items: [], start: 1 }, 0, { uuid: "a" }),
    one("empty", "total", { items: [], start: 1 }, 1, { uuid: "b", reimplements: "a" }),
    {
      description: "outer",
      cases: [{ description: "inner", cases: [one("two", "total", { start: 0, items: [1, 2] }, 3)] }],
    },
    one("negative", "total", { items: [-1], start: 0 }, { error: "no" }),
    one("keyed", "total", { items: { a: 1 }, start: 0 }, 1),
    one("huge", "total", { items: [], start: 2 ** 60 }, 2 ** 60),
  ]);
  expect(read("challenge")).toMatchObject({ params: [{ type: "int[]" }, { type: "int" }], returns: "int" });
  expect(read("cases")).toEqual([
    { input: [[], 1], expected: 1, note: "empty" },
    { input: [[1, 2], 0], expected: 3, note: "outer: inner: two" },
  ]);
  for (const line of [
    /no list.*not fit/,
    /outdated.*reimpl/,
    /negative.*error/,
    /keyed.*object/,
    /huge.*2\^53/,
  ])
    expect(said).toMatch(line);
  expect((await judge(root, "new", "js", "(a,s)=>a.reduce((x,y)=>x+y,s)")).verdict).toBe("pass");
});

test("mixed lists are tuples, and rounded floats get a tolerance", async () => {
  const { root, read } = await importCases([
    one("whole", "third", { pair: ["a", 3] }, 1),
    one("rounded", "third", { pair: ["b", 1] }, 0.33),
  ]);
  expect(read("challenge")).toMatchObject({ params: [{ type: "(string,int)" }], returns: "float" });
  expect((await judge(root, "new", "js", "p=>p[1]/3")).verdict).toBe("pass");
});

test("several properties are several functions, unless one is chosen", async () => {
  const cases = [one("up", "shout", { text: 'a"(b' }, 'A"(B'), one("size", "size", { text: "ab" }, 2)];
  const { root } = await importCases(cases);
  expect((await judge(root, "new", "js", "shout=s=>s.toUpperCase();size=s=>s.length")).verdict).toBe("pass");
  const { read, said } = await importCases(cases, { property: "size" });
  expect(read("challenge").returns).toBe("int");
  expect(said).toContain("The property shout");
});
