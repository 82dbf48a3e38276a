import { expect, test } from "vitest";
import { tempFolder, writeFiles } from "../../testing/contest.ts";
import { importExercism } from "./exercism.ts";

test.for([
  ["~~~~exercism/note\nBe *kind*.\n~~~~\nNext.", "> **Note**\n>\n> Be *kind*.\n\nNext."],
  ["````exercism/caution\n```\nx\n```\n````", "> **Caution**\n>\n> ```\n> x\n> ```"],
  ["- Item\n\n  ~~~~exercism/advanced\n  Deep.", "- Item\n\n  > **Advanced**\n  >\n  > Deep."],
  ["~~~~text\ncode\n~~~~", "~~~~text\ncode\n~~~~"],
])("the description %j becomes %j", ([description, statement]) => {
  const folder = writeFiles(tempFolder(), {
    "canonical-data.json": { cases: [{ property: "same", input: { n: 1 }, expected: 1 }] },
    "description.md": description,
  });
  expect(importExercism(folder, {}).statement).toBe(statement);
});
