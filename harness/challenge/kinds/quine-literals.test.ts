import { expect, test } from "vitest";
import { judgeOn } from "../../testing/judged.ts";

const quine = judgeOn([], "string", [], { kind: "quine" });

test.for([
  ["php", "a"],
  ["php", "some text"],
  ["jq", "1"],
  ["jq", '{"a":[true]}'],
  ["sed", "\n"],
  ["bc", "1\n2"],
  ["m4", "text"],
])("in .%s, %j is only a literal", async ([extension, source], context) => {
  const { verdict, failure } = await quine(context, extension, source, { exact: true });
  expect(verdict).not.toBe("pass");
  expect(failure.message).toContain("is only a literal");
});

test("a newline is refused as it is saved, too", async (context) => {
  expect((await quine(context, "sed", "\n")).verdict).toBe("wrong");
});

test("a proper quine in jq passes", async (context) => {
  expect((await quine(context, "jq", '"|@json+."|@json+.')).verdict).toBe("pass");
});
