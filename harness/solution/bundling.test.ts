import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { check, count, openContest, submit } from "../index.ts";
import { judge, makeContest, writeFiles } from "../testing/contest.ts";

const MODULE = {
  "work/main.ts":
    'import { plus } from "./lib/plus";\nexport default (a: number, b: number): number => plus(a, b);\n',
  "work/lib/plus.ts": "export const plus = (left: number, right: number) => left + right;\n",
};

test.for([
  ["ts", "export default (a: number, b: number) => a + b;", 10],
  ["ts", "(a: number, b: number) => a + b", 10],
  ["js", "export const add = (first, second) => first + second;", 10],
  ["mjs", "export default function (a, b) { return a + b }", 27],
  ["ts", "const f = (a: number, b: number) => a + b;", 18],
  [
    "js",
    'import fs from "fs";\nconst [a, b] = fs.readFileSync(0, "utf8").split("\\n");\nconsole.log(+a + +b);',
    90,
  ],
])("a module in .%s has no wrapper to pay for: %s", async ([extension, source, atMost]) => {
  const report = await judge(makeContest(), "add", extension, source);
  expect(report).toMatchObject({ verdict: "pass", language: "javascript" });
  expect(report.bytes).toBeLessThanOrEqual(atMost);
});

test("a script is never rewritten, unless asked", async () => {
  const root = makeContest({ "a.js": "(first, second) => first + second // import" });
  expect((await count(join(root, "a.js"))).bytes).toBe(43);
  expect((await count(join(root, "a.js"), { minify: true })).bytes).toBe(10);
  expect(await check(openContest(root), { challenge: "add", file: join(root, "a.js") })).toMatchObject({
    bytes: 43,
    minifiedBytes: 10,
  });
});

test("a minified form that fails is not suggested", async () => {
  const report = await judge(
    makeContest(),
    "add",
    "js",
    'f = (first, b) => first + b + (f + "").indexOf("first") - 1',
  );
  expect(report).toMatchObject({ verdict: "pass", minifiedBytes: undefined });
});

test("the bundle is what is counted and stored, with its sources beside it", async () => {
  const root = makeContest(MODULE);
  const { bytes, file } = await submit(openContest(root), {
    challenge: "add",
    file: join(root, "work/main.ts"),
    golfer: "ada",
  });
  expect(file).toMatch(/\.js$/);
  expect(readFileSync(join(root, file))).toHaveLength(bytes);
  expect(readFileSync(join(root, `${file}.sources/lib/plus.ts`), "utf8")).toBe(MODULE["work/lib/plus.ts"]);
});

test.for(["../secret.ts", "/etc/hostname", "valibot", "./link.ts"])(
  "importing %s is refused",
  async (path) => {
    const root = makeContest({ "secret.ts": "export default 1" });
    writeFiles(root, { "work/main.ts": `import x from "${path}";\nexport default () => x;` });
    symlinkSync("../secret.ts", join(root, "work/link.ts"));
    await expect(count(join(root, "work/main.ts"))).rejects.toThrow(/main\.ts.*outside this file's folder/);
  },
);

test("a module that does not parse is a compile-error, with its place", async () => {
  const report = await judge(makeContest(), "add", "ts", "export default (a: number, b");
  expect(report).toMatchObject({
    verdict: "compile-error",
    failure: { message: expect.stringMatching(/^solution\.ts:1:\d+: /) },
  });
});

test.for(["work/main.ts", "work/lib/plus.ts"])("a computed import in %s lists no folder", async (path) => {
  const root = makeContest({ ...MODULE, "private/name.json": "1" });
  const up = "../".repeat(path.split("/").length - 1);
  writeFiles(root, { [path]: `${MODULE[path]}import("${up}private/" + Math.random() + ".json");` });
  const { message } = await count(join(root, "work/main.ts")).catch((error) => error);
  expect(message).toContain("a computed import");
  expect(message).not.toContain("name.json");
});
