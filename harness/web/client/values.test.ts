import { expect, test } from "vitest";
import { night } from "../../testing/admin.ts";
import { lacksBrowser, signIn, startBrowser, typeSource } from "../../testing/browser.ts";
import { golf } from "../../testing/command.ts";
import { challengeFiles } from "../../testing/contest.ts";

const BIG = "12345678901234567890";
const seq = (count) => Array.from({ length: count }, (_, index) => index + 1).join("\n");

test.skipIf(lacksBrowser)("examples and diffs show what is there, and nothing else", async () => {
  const input = [[BIG], "7", "a  \nb c\nd "];
  const { root, server, ada } = await night({
    ...challengeFiles("big", ["bigint[]", "string", "string"], "bigint", [[input, BIG]], { io: "flexible" }),
    ...challengeFiles("count", [], "string", [[[], seq(25)]], { io: "flexible" }),
  });
  const { visit, complaints } = await startBrowser();
  const page = await visit(`${server.url}/challenges/big/`);
  expect(await page.locator(".examples pre").allTextContents()).toEqual([`[${BIG}]`, '"7"', input[2], BIG]);
  const spaces = page.locator(".examples .spaces");
  expect(await spaces.allTextContents()).toEqual(["  ", " "]);
  expect(await spaces.first().evaluate((mark) => getComputedStyle(mark).backgroundImage)).toContain(
    "gradient",
  );
  expect(await page.locator(".rules").innerText()).toContain("any order");
  expect((await golf(root, ["show", "big"])).stdout).toContain(`([${BIG}],"7","a  \\nb c\\nd ") -> ${BIG}`);

  await page.goto(`${server.url}/challenges/count/`);
  expect(await page.locator(".rules").innerText()).not.toMatch(/any order|flat list|bool/);
  await signIn(page, ada);
  const changesWith = async (source, last) => {
    await typeSource(page, source);
    await page.locator("#run").click();
    await page.locator(".actual ins", { hasText: last }).waitFor();
    return [
      await page.locator(".expected del").allTextContents(),
      await page.locator(".actual ins").allTextContents(),
    ];
  };
  const surplus = (count) => seq(count).slice(seq(25).length);
  expect(await changesWith("for(i=0;i++<500;)print(i)", "500")).toEqual([[], [surplus(500)]]);
  expect(await changesWith("for(i=0;i++<525;)print(i-3?i:'3\\u0301')", "525")).toEqual([
    [],
    ["\\u{301}", surplus(525)],
  ]);
  expect(complaints).toEqual([]);
});
