import { describe, expect, test } from "vitest";
import { parseType } from "../model/type.ts";
import { judge, makeContest } from "../testing/contest.ts";
import { ALONE, BEHAVIOURS, DRIVERS, TYPES } from "../testing/shapes/conformance.ts";
import { unary } from "../testing/shapes/unary.ts";
import { sampleOf } from "../testing/shapes/values.ts";
import { inThisSuite } from "../testing/suites.ts";
import { lacksLanguage } from "../testing/tools.ts";
import { BUILT_IN } from "./index.ts";

const CHALLENGES = {
  ...unary("accent", "string", "string", ["a", "b c", "😁\n1"], (text) => `${text}é`),
  ...unary(
    "negate-first",
    "int[]",
    "int[]",
    [
      [1, 2],
      [7, 9],
    ],
    ([a, b]) => [-a, b],
  ),
  ...unary("zero", "int", "int", [1, 2], () => 0),
  ...unary("yes", "int", "bool", [1, 2], () => true),
  ...unary("no", "int", "bool", [1, 2], () => false),
};

/** `[type, source]`, for the types that the language can hold in a function. */
function identities({ identity }, { holds = () => true }) {
  const held = (types) => types.filter((type) => holds(parseType(type)));
  if (typeof identity !== "string")
    return held(TYPES.flat()).flatMap((type) => (identity[type]?.lacks ? [] : [[type, identity[type]]]));
  const together = TYPES.map(held).flatMap((row) => (row.length > 1 ? `(${row.join()})` : row));
  return [...together, ...held(ALONE)].map((type) => [type, identity]);
}

const names = (prefix) => Array.from({ length: 40 }, (_, index) => `${prefix}${index}`);
const [BEFORE, AFTER] = [names("a"), names("z")];

/** A function that adds, between 80 others. It calls them if they are its helpers. */
function crowd({ helper, call, adder }, name, areHelpers) {
  const calls = areHelpers ? [...BEFORE, ...AFTER].map(call).join("+") : "0";
  return [...BEFORE.map(helper), adder(name, calls), ...AFTER.map(helper)].join("\n");
}

for (const [id, driver] of inThisSuite(Object.entries(DRIVERS))) {
  const language = BUILT_IN.find((each) => each.id === id);
  const run = (files, challenge, source, options) =>
    judge(makeContest(files), challenge, language.extensions[0], source, {
      lang: id,
      kind: "function",
      ...options,
    });

  describe.skipIf(await lacksLanguage(id))(`the driver in ${id}:`, () => {
    test.for(identities(driver, language))("carries %s in and out", async ([type, source]) => {
      const distinct = sampleOf(type, 150, driver.scalars);
      const files = unary("same", type, type, distinct, (value) => value);
      const report = await run(files, "same", source, { strings: "string" });
      expect(report.failure).toBeUndefined();
      expect(report.cases.passed).toBe(distinct.length);
    });

    test.for(Object.keys(BEHAVIOURS).filter((name) => !driver[name]?.lacks))("%s", async (name) => {
      const { challenge, report, message } = BEHAVIOURS[name];
      const actual = await run(CHALLENGES, challenge, driver[name]);
      expect(actual, actual.failure?.message).toMatchObject(report);
      if (message) expect(actual.failure.message).toContain(message);
    });

    test.for([
      ["a function that nothing calls, among 80 helpers", "solve", true, {}],
      ["f, among 80 others", "f", false, {}],
      ["the function that --entry names, among 80 others", "solve", false, { entry: "solve" }],
    ])("finds %s", async ([, entry, areHelpers, options]) => {
      const report = await run({}, "add", crowd(driver, entry, areHelpers), options);
      expect(report).toMatchObject({ verdict: "pass", convention: { entry } });
    });
  });
}
