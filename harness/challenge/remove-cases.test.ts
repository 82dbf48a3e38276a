import { expect, test } from "vitest";
import { addCase, openContest, removeCase } from "../index.ts";
import { golf } from "../testing/command.ts";
import { makeContest, snapshot } from "../testing/contest.ts";

const item = (a) => `{"input":[${a},0],"expected":${a}}`;
const fileIn = (root, name) => snapshot(`${root}/challenges/add`)[name];

test.each([
  [`[${item(1)}, ${item(2)}]`, `[ ${item(2)}]`],
  [`[\r\n  ${item(2)}, // two, really\r\n  ${item(1)}\r\n]`, `[\r\n  ${item(2)} // two, really\r\n  \r\n]`],
  [`[${item(2)}, ${item(1)}, ${item(1)}, ${item(3)},]`, `[${item(2)}, ${item(3)},]`],
  [`[\n  ${item(1)},\n]\n`, "[]\n"],
])("removing a case leaves the rest of %j as it is", async (before, after) => {
  const root = makeContest({ "challenges/add/hidden.json": before });
  expect(await removeCase(openContest(root), "add", "[1, 0]")).toMatchObject({ hidden: true });
  expect(fileIn(root, "hidden.json")).toBe(after);
});

test("it undoes add-case, removes plain files, and refuses an unknown input or the only case", async () => {
  const root = makeContest({
    "challenges/add/cases.json": "[]\n",
    "challenges/add/cases/a.in": "1\n2\n",
    "challenges/add/cases/a.out": "3\n",
  });
  const remove = (input) => removeCase(openContest(root), "add", input);
  await expect(remove([1, 2])).rejects.toThrow("only case");
  await expect(remove([9, 9])).rejects.toThrow("no case with the input [9,9]");
  await expect(remove("[9]")).rejects.toThrow("2 arguments");
  for (const a of [5, 6]) await addCase(openContest(root), "add", { input: [a, 0], expected: a });
  expect((await golf(root, ["remove-case", "add", "--input", "[1,2]"])).stdout).toContain("no longer has");
  await remove([6, 0]);
  expect([fileIn(root, "cases/a.out"), fileIn(root, "cases.json")]).toEqual([
    undefined,
    `[\n  ${item(5)}\n]\n`,
  ]);
});
