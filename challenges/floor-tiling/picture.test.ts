import { expect, test } from "vitest";
import draw from "./picture.ts";

test("shows the floor and a smallest pattern", () => {
  const [floor, pattern] = draw(["aabaab\nabaa\naaba"], 6);
  expect(floor.rows).toEqual(["aabaab", "abaa", "aaba"]);
  expect(pattern.rows).toEqual(["aab", "aba"]);
  expect(Object.keys(pattern.legend)).toEqual(["a", "b"]);
});

test("marks the cells that the floor leaves open", () => {
  const [, pattern] = draw(["ba\naaab"], 8);
  expect(pattern.rows).toEqual(["ba??", "aaab"]);
  expect(pattern.legend).toHaveProperty("?");
});
