import { expect, test } from "vitest";
import { failureLines } from "../cli/failure-report.ts";
import { pixelsOf, rowsOf } from "../model/image/pixels.ts";
import { challengeFiles, judge, makeContest } from "../testing/contest.ts";
import { needLanguage } from "../testing/tools.ts";
import { definition, findings, ownContest } from "../testing/verifying.ts";
import { reportHtml } from "../web/client/report.ts";

/** A black pixel, and then `a` white ones. */
const bar = (settings) =>
  challengeFiles(
    "bar",
    ["int"],
    "image",
    [
      [[1], "P1 2 1 10"],
      [[3], "P1 4 1 1000"],
    ],
    settings,
  );
const contest = (files = {}) => makeContest({ ...bar(), ...files });

test("an answer may return rows or a file, or print one", async () => {
  const root = contest();
  for (const [extension, source] of [
    ["js", "a=>[[[0,0,0],...Array(a).fill([255,255,255])]]"],
    ["js", "a=>`<svg><rect width=1 height=1>`"],
    ["py", 'import sys\na=int(input());sys.stdout.buffer.write(b"P5 %d 1 255 \\0"%-~a+b"\\xff"*a)'],
  ])
    expect((await judge(root, "bar", extension, source)).verdict).toBe("pass");
});

test("a report has the three pictures, and the terminal says where they differ", async () => {
  const report = await judge(contest(), "bar", "js", "a=>['P1',a+1,1,1001].join(' ')");
  const { images, expected, actual } = report.failure;
  expect([expected, actual]).toEqual([undefined, undefined]);
  expect(rowsOf(pixelsOf(images.difference.png))[0].map(([red, green]) => red > green)).toEqual([
    false,
    false,
    false,
    true,
  ]);
  const text = failureLines(report.failure).join("\n");
  expect(text).toMatch(
    /1 of 4 pixels differs;\s+it, at x 3, y 0, is \[0, 0, 0\] and should be \[255, 255, 255\]/,
  );
  expect(text).not.toMatch(/base64|P1/);
  expect(String(reportHtml(report, "checks")).match(/<img [^>]*src="data:image\/png/g)).toHaveLength(3);
});

test("a hidden case shows no picture", async () => {
  const root = contest({ "challenges/bar/hidden/a.in": "2\n", "challenges/bar/hidden/a.out": "P1 3 1 111" });
  const { failure } = await judge(root, "bar", "js", "a=>['P1',a+1,1,1000].join(' ')");
  expect(failure).toEqual({ message: "failed a hidden case", hidden: true });
});

test("verify fails a challenge that a blank image passes", async () => {
  await needLanguage("python");
  const files = (pixels) => ({
    ...definition(["int"], "image", { compare: { pixels } }),
    "cases.json": [{ input: [3] }, { input: [4] }],
    "reference.py": "def solve(a):\n    return [[(0, 0, 0)] + [(255, 0, 0)] * a]\n",
  });
  expect(await findings(ownContest(files(0.25)))).toEqual([
    expect.stringMatching(/^blank image: .*passes. Lower "pixels"/),
  ]);
});

test.each([
  [["image"], "int", {}, "an image can only be the whole result"],
  [["int"], "image[]", {}, "an image can only be the whole result"],
  [["int"], "image", { kind: "batch" }, "a batch challenge cannot give an image"],
  [["int"], "image", { compare: "tokens" }, "images are compared by their pixels"],
  [["int"], "int", { compare: { pixels: 0.1 } }, '"pixels" is only for'],
  [["bytes"], "int", { kind: "batch" }, "cannot have bytes"],
  [["int"], "bytes", { compare: { ignoreCase: true } }, "bytes are compared exactly"],
])("%j to %s with %j is refused", async (types, returns, settings, message) => {
  const root = makeContest(challengeFiles("bad", types, returns, [], settings));
  await expect(judge(root, "bad", "js", "_=>0")).rejects.toThrow(message);
});
