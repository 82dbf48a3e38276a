// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are solutions, with placeholders of their own
import { expect, test } from "vitest";
import { judgeOn } from "../../testing/judged.ts";
import { quine as kind } from "./quine.ts";

const quine = judgeOn([], "string", [], { kind: "quine" });

test("an empty source is no quine", async (context) => {
  expect((await quine(context, "py", "")).failure.message).toContain("is empty");
});

test("every byte counts, but for one final newline", async (context) => {
  const { verdict, failure } = await quine(context, "js", "(me=_=>print(`(me=${me})() `))()");
  expect([verdict, failure.actual]).toEqual(["wrong", `${failure.expected} `]);
});

test.for(['@embedFile("solution.zig")', 'const s=slurp"solution.nim"', "print {{read_file __FILE__}}"])(
  "%s is refused, since a compiler must be able to read the file",
  (source) => expect(kind.ownSource.objectionTo(Buffer.from(source))).toContain("as it compiles"),
);

test("a word that only starts like such a directive is allowed", () => {
  expect(kind.ownSource.objectionTo(Buffer.from("gorgeous=static_reader"))).toBeUndefined();
  expect(kind.ownSource.objectionTo(Buffer.from('echo gorgeEx"cat *"'))).toContain("reads a file");
});
