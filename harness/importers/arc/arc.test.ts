import { expect, test } from "vitest";
import { judge } from "../../testing/contest.ts";
import { importFiles } from "../../testing/imports.ts";

const flipped = (...input) => ({ input, output: input.toReversed() });

test("train is visible, and test and arc-gen are hidden", async () => {
  const task = {
    train: [flipped([1, 2], [3, 4])],
    test: [flipped([5], [6]), { input: [[0]] }],
    "arc-gen": [flipped([7], [8], [9])],
  };
  const { root, read, said } = await importFiles("arc", { "flip.json": task }, "flip.json");
  expect([read("cases").length, read("hidden").length]).toEqual([1, 2]);
  expect(said).toContain("test[1] has no output");
  expect((await judge(root, "new", "js", "g=>g.reverse()")).verdict).toBe("pass");
  expect((await judge(root, "new", "js", "g=>[g[1],g[0]]")).verdict).toBe("wrong");
});
