import { expect, test } from "vitest";
import { checkFlags, MAX_FLAGS_LENGTH, paidFlags } from "./flags.ts";
import { BUILT_IN, languageNamed } from "./index.ts";

test.for([
  ["perl", "", ""],
  ["perl", "-p -l", ""],
  ["perl", "-pla -M5.010", ""],
  ["perl", "-M5.10.0 -n", ""],
  ["perl", "-plF", ""],
  ["perl", "-Fpl", "-Fpl"],
  ["perl", "-F,", "-F,"],
  ["perl", "-pp", "-pp"],
  ["perl", "-pl -p -l", "-p -l"],
  ["perl", "-pe", "-pe"],
  ["perl", "-l012", "-l012"],
  ["perl", "-MList::Util=sum -pa", "-MList::Util=sum"],
  ["perl", "-p '-M5.010;say 1'", "-M5.010;say 1"],
  ["ruby", "-rprime -n", "-rprime"],
  ["php", "-nr", ""],
  ["php", "-rn", "-rn"],
  ["c", "-lm -Df=puts", "-Df=puts"],
  ["haskell", "-O2 -XLambdaCase", "-XLambdaCase"],
  ["jq", "-Rrs --arg a 1", "--arg a 1"],
  ["python", "-p", "-p"],
])("in %s, %j pays for %j", ([language, flags, paid]) => {
  expect(paidFlags(flags, languageNamed(language, BUILT_IN))).toBe(paid);
});

test.for(BUILT_IN)("each free switch of $id is free once", (language) => {
  const all = language.freeFlags.join(" ");
  expect(paidFlags(all, language)).toBe("");
  expect(paidFlags(`${all} ${all}`, language)).toBe(all);
});

test("flags are one line of bounded length", () => {
  expect(() => checkFlags("x".repeat(MAX_FLAGS_LENGTH))).not.toThrow();
  for (const flags of ["x".repeat(MAX_FLAGS_LENGTH + 1), "-p\n-l", "-p\0", "\ud800"]) {
    expect(() => checkFlags(flags)).toThrow("one line");
  }
});
