import { expect, test } from "vitest";
import cases from "./cases.json";
import fizzBuzz from "./reference.ts";

test("the reference and the case both follow the cycle of fifteen", () => {
  const cycle = "# # Fizz # Buzz Fizz # # Fizz Buzz # Fizz # # FizzBuzz".split(" ");
  const lines = Array.from({ length: 100 }, (_, index) => cycle[index % 15].replace("#", index + 1));
  expect(fizzBuzz()).toBe(lines.join("\n"));
  expect(cases).toEqual([{ input: [], expected: lines.join("\n") }]);
});
