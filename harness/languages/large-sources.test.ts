import { expect, test } from "vitest";
import { judge, makeContest } from "../testing/contest.ts";
import { lacksLanguage } from "../testing/tools.ts";
import { findDefinitions } from "./drivers/c/definitions.ts";
import { outline as haskellOutline } from "./drivers/haskell/outline.ts";
import { outline as javaOutline } from "./drivers/java/outline.ts";
import { outline as javascriptOutline } from "./drivers/javascript/outline.ts";

const KIB = 1024;
const numbered = (write) => Array.from({ length: 40_000 }, (_, index) => write(index)).join("");

for (const [extension, source] of [
  ["js", `${"a=0;".repeat(16 * KIB)}(a,b)=>a+b`],
  ["js", `${"a=>0;".repeat(16 * KIB)}f=(a,b)=>a+b`],
  ["js", `f=(a,b)=>${"(".repeat(500)}a+b${")".repeat(500)}`],
  ["c", `${"\n".repeat(120 * KIB)}f(a,b){return a+b;}`],
]) {
  test.skipIf(await lacksLanguage(extension))(
    `.${extension} that ends in ${source.slice(-16)} passes`,
    async () => {
      expect((await judge(makeContest(), "add", extension, source)).verdict).toBe("pass");
    },
  );
}

test("JavaScript's outline tells an answer from a helper among 40,000 names", () => {
  const { names, order } = javascriptOutline(`${numbered((index) => `let a${index};`)}solve=n=>a7(solve)`);
  expect(names).toHaveLength(40_001);
  expect(order.last).toContain("a7");
  expect(order.last).not.toContain("solve");
});

test("C's outline finds the answer before 40,000 helpers and macros", () => {
  const helpers = numbered((index) => `#define m${index}(a)a\nh${index}(){m${index}(h${index + 1}());}\n`);
  expect(findDefinitions(`solve(a){h0();}\n${helpers}`, [])[0].name).toBe("solve");
});

test("Haskell's outline finds the expression before 40,000 helpers", () => {
  const { expressions, names } = haskellOutline(`(+)${numbered((index) => `;h${index} x=x`)}`);
  expect([expressions, names.length]).toEqual([["(+)"], 40_000]);
});

test("Java's outline finds the lambda after 40,000 imports", () => {
  const { imports, nameless } = javaOutline(`${numbered((index) => `import a${index}.*;`)}a->"import b;"`);
  expect([imports.length, nameless]).toEqual([40_000, 'a->"import b;"']);
});
