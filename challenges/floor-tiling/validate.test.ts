import { expect, test } from "vitest";
import validate from "./validate.ts";

const solid = (width, height) => Array(height).fill("a".repeat(width)).join("\n");

test.for(["a", " a\nbb", "a b\nbab", solid(11, 3), solid(3, 11), solid(7, 6)])("%j is a floor", (floor) => {
  expect(validate(floor)).toBeUndefined();
});

test.for([
  ["", /ends in a tile/],
  ["ac", /a, b and spaces/],
  ["a \nbb", /ends in a tile/],
  ["a\n\nb", /ends in a tile/],
  [" a\n b", /start with a tile/],
  ["a b", /connected/],
  ["a\n b", /connected/],
  [solid(12, 1), /at most 11/],
  [solid(1, 12), /at most 11/],
  [solid(11, 4), /at most 42/],
])("%j is refused", ([floor, reason]) => {
  expect(validate(floor)).toMatch(reason);
});
