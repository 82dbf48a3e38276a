import { expect, test } from "vitest";
import { expectSource, lacksBrowser, startBrowser, typeSource } from "../../../testing/browser.ts";
import { challengeFiles, sumFiles, tempFolder, writeFiles } from "../../../testing/contest.ts";
import { hostPlayable } from "../../../testing/play.ts";
import { store } from "../../../testing/site.ts";

/** Gives the text of the report, or of the problem that came in its place. */
async function run(page, source) {
  if (source !== undefined) await typeSource(page, source);
  await page.locator("#run").click();
  return page.locator("#result :is(.report[data-verdict], [role=alert])").innerText();
}

test.skipIf(lacksBrowser)("a golfer plays in an export, under a sub-path and with no server", async () => {
  const root = writeFiles(tempFolder(), {
    ...sumFiles({ limits: { caseMs: 1500, outputKiB: 64 } }),
    ...challengeFiles("divisor", ["int"], "int", [[[6], 2]]),
    "challenges/divisor/check.ts":
      'export default ({ input: [n], output }) => (n % output ? "no" : undefined);',
    ...challengeFiles("sturdy", [], "int", [[[], 1]]),
    "challenges/sturdy/variants.ts": "export default (source) => [source.slice(1)];",
  });
  store(root, "ann", "sum", "js", "a=>b=>a+b");
  const { pageOf, asked, base } = await hostPlayable(root);
  const { visit, complaints } = await startBrowser();
  const page = await visit(pageOf("sum"));
  expect(await page.locator("#practice").innerText()).toMatch(
    /practice: nothing ranks without the real judge/,
  );

  expect(await run(page, "(a,b)=>a-b")).toMatch(/^Wrong answer/);
  expect(await run(page, "(a,b)=>a+b")).toMatch(/^Pass.*203 cases.*would rank 2 of 2 overall/s);
  expect(await run(page, "(a,b)=>b+a+0")).not.toContain("Your best");
  await page.reload();
  expect(await page.locator("#best").innerText()).toMatch(/JavaScript: 10 bytes\. It would rank 2 of 2/);
  expect(await run(page, "(a,b)=>{for(;;)print(a)}")).toMatch(/^Too much output/);
  expect(await run(page, "(a,b)=>{for(;a==-7;);return a+b}")).toMatch(/^Out of time/);
  expect(asked.join()).not.toContain("pyodide");

  await page.locator("#language").selectOption("python");
  expect(await run(page, "print(int(input())+int(input()))")).toMatch(/^Pass/);
  expect(await run(page, "lambda a,b:a+b")).toMatch(/^Pass.*Your best so far in Python/s);
  expect(await page.locator("#practice").innerText()).toContain("32-bit");

  await page.locator("#language").selectOption("javascript");
  await typeSource(page, "a=>b=>b+a//é");
  await page.locator("#make-link").click();
  const friend = await visit(await page.locator("#link-address").inputValue());
  await expectSource(friend, "a=>b=>b+a//é");
  expect(await friend.locator("#posted").innerText()).toContain("does not run until you press Run");
  expect(await friend.locator("#result").innerHTML()).toBe("");
  expect(await run(friend)).toMatch(/^Pass/);

  // The contest's sources are secret, so the export has neither the checker nor the variants.
  await page.goto(pageOf("divisor"));
  expect(await run(page, "n=>3")).toMatch(
    /^Not fully judged.*could not judge whether the results are right/s,
  );
  expect(await page.locator("#best").isVisible()).toBe(false);
  expect(await run(page, "n=>2")).toMatch(
    /^Not fully judged.*could not judge any rule that the checker adds/s,
  );
  expect(await run(page, "n=>n.a.b")).toMatch(/^Error/);
  await page.goto(pageOf("sturdy"));
  expect(await run(page, "_=>1")).toMatch(/^Not fully judged.*could not judge the variants/s);
  expect(complaints).toEqual([]);

  await page.goto(pageOf("sum"));
  expect(await page.locator("iframe").getAttribute("sandbox")).toBe("allow-scripts");
  const reach = "typeof fetch+typeof indexedDB+typeof postMessage+typeof Worker";
  expect(await run(page, `(a,b)=>{throw ${reach}}`)).toContain("undefined".repeat(4));
  expect(await run(page, `(a,b)=>import("${base}escaped.js")`)).toMatch(/^Error/);
  expect(asked.join()).not.toContain("escaped");
});
