import { expect, test } from "vitest";
import { landlockProblem } from "./support.ts";

test.for([
  [2, "root"],
  [5, "root"],
  [6, "ordinary"],
  [11, "ordinary"],
])("ABI %i serves the %s user", ([abi, user]) => expect(landlockProblem(abi, user)).toBeUndefined());

test.for([
  [0, "root", /no Landlock.*Linux 5\.19/],
  [0, "ordinary", /no Landlock/],
  [1, "root", /Linux 5\.19 or later$/],
  [1, "ordinary", /Linux 6\.12 or later$/],
  [5, "ordinary", /Linux 6\.12 or later, or run as root$/],
  [11, "root without spare ids", /default capabilities/],
])("ABI %i is refused for %s, with the fix", ([abi, user, fix]) =>
  expect(landlockProblem(abi, user)).toMatch(fix),
);
