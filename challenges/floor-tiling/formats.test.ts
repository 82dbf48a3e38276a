import { expect, test } from "vitest";
import formats from "./formats.ts";

test.each([
  ["trimmed-newline", " a\naba\nb\n"],
  ["padded", " a \naba\nb  "],
  ["padded-newline", " a \naba\nb  \n"],
])("%s lays the floor out as the spec says", (name, floor) => {
  expect(formats[name].convert([" a\naba\nb"])).toEqual([floor]);
});
