import { expect, test } from "vitest";
import { FUTURE } from "../../testing/admin.ts";
import { lacksBrowser, startBrowser } from "../../testing/browser.ts";
import { challengeFiles, makeContest, sumFiles, writeFiles } from "../../testing/contest.ts";
import { startServer } from "../../testing/server.ts";

test.skipIf(lacksBrowser)("a link opened early counts down, and its page follows every edit", async () => {
  const root = makeContest({
    ...sumFiles(),
    ...challengeFiles("draft", [], "int", [[[], 1]], { draft: true }),
  });
  const settle = (settings) => writeFiles(root, { "contest.json": { finalCases: 0, ...settings } });
  settle({ opens: FUTURE });
  const { url, request } = await startServer(root);
  const replyTo = async (id) => {
    const { status, text } = await request(`/challenges/${id}/`);
    return { status, text };
  };
  const early = await replyTo("sum");
  expect([early.status, await replyTo("draft"), await replyTo("none")]).toEqual([404, early, early]);

  const { visit, complaints } = await startBrowser();
  const page = await visit(`${url}/challenges/sum/`);
  await page.locator(".countdown .running").waitFor();
  settle({ opens: "later" });
  await page.getByText("when the organiser opens the contest").waitFor();
  settle({ closes: "2021-01-01T00:00:00Z" });
  await page.locator(".cm-content").waitFor();
  const offer = page.getByLabel("Arguments to offer");
  expect(await offer.count()).toBe(0);
  await page.evaluate(() => {
    window.updates = 0;
    document.addEventListener("golf:updated", () => window.updates++);
  });

  settle({ closes: FUTURE });
  await offer.pressSequentially("[1,");
  settle({ closes: FUTURE, title: "Night <b>", io: "strict" });
  writeFiles(root, { "challenges/sum/cases.json": [{ input: [40, 2], expected: 42 }] });
  await page.locator("#refute").getByPlaceholder("[40,2]").waitFor();
  await page.locator("#task").getByText("are strict").waitFor();
  await page.keyboard.type("2]");
  expect([await page.title(), await page.locator(".brand").innerText(), await offer.inputValue()]).toEqual([
    "sum · Night <b>",
    "Night <b>",
    "[1,2]",
  ]);

  settle({ closes: FUTURE, refuting: false });
  await offer.waitFor({ state: "detached" });
  await page.locator("#task").getByText("are standard").waitFor();
  settle({ closes: FUTURE });
  expect(await offer.inputValue()).toBe("[1,2]");
  expect(await page.evaluate(() => window.updates)).toBeGreaterThan(3);
  expect(complaints.filter((text) => !text.includes("404"))).toEqual([]);
});
