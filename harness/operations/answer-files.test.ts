import { join } from "node:path";
import { expect, test } from "vitest";
import { openContest } from "../contest/contest.ts";
import { challengeFiles, makeContest, writeFiles } from "../testing/contest.ts";
import { answersUnder } from "./answer-files.ts";

const TITLES = {
  "fizz-buzz": "Fizz Buzz",
  pi: "π",
  "pascals-triangle": "Pascal’s Triangle",
  brainfuck: "brainfuck",
  one: "Twin",
  two: "Twin",
};

/** The golfer's repository is the contest's folder too, whose own code is no answer. */
function found(path, folder = ".", source = "") {
  const root = makeContest({ [path]: source, "challenges/add/reference.py": "" });
  for (const [id, title] of Object.entries(TITLES))
    writeFiles(root, challengeFiles(id, [], "int", [], { title }));
  return answersUnder(openContest(root), join(root, folder));
}

test.for([
  ["Fizz Buzz/python.py", "fizz-buzz"],
  ["python/fizz-buzz.py", "fizz-buzz"],
  ["FizzBuzz/old/try2.c", "fizz-buzz"],
  ["Fizz_Buzz-chars.rb", "fizz-buzz"],
  ["π/c.c", "pi"],
  ["Pascal's Triangle.js", "pascals-triangle"],
  ["brainfuck/pi.bf", "pi"],
  ["π/brainfuck.bf", "pi"],
  ["brainfuck/brainfuck.bf", "brainfuck"],
  ["python/pi.python2.py", "pi"],
  ["Python 2/pi.py", "pi", "python2"],
  ["pi/prolog.pl", "pi", "prolog"],
  ["pi/go.py", "pi"],
])("%s is an answer to %s", ([path, challenge, lang]) => {
  expect(found(path)).toEqual({
    answers: [{ file: expect.stringContaining(path), challenge, lang }],
    skipped: [],
  });
});

test.for([
  ["f(1).\n:-f(X),write(X).", "prolog"],
  ["say$_?f(1):-1", undefined],
])("pi.pl that holds %j is in %s", ([source, lang]) => {
  expect(found("pi.pl", ".", source).answers).toMatchObject([{ lang }]);
});

test("the folder that is named may be the challenge's", () => {
  expect(found("Fizz Buzz/a.py", "Fizz Buzz").answers).toMatchObject([{ challenge: "fizz-buzz" }]);
});

test.for([
  ["python/maze.py", "no challenge has its name or its folder's"],
  ["pi/hexagony.hxg", "golf runs no language with the extension .hxg"],
  ["twin.py", "its name could mean one or two"],
  ["pi/README.md"],
  [".git/pi.py"],
])("%s is no answer: %s", ([path, reason]) => {
  expect(found(path)).toMatchObject({ answers: [], skipped: reason ? [{ reason }] : [] });
});
