import { expect, test } from "vitest";
import { addAnnouncement } from "../../contest/messages/announcements.ts";
import { lacksBrowser, startBrowser } from "../../testing/browser.ts";
import { challengeFiles, tempFolder, writeFiles } from "../../testing/contest.ts";
import { startServer } from "../../testing/server.ts";
import { holeFiles, store } from "../../testing/site.ts";

test.skipIf(lacksBrowser)(
  "between rounds, the countdown and 14 records fit the screen, and more take turns",
  async () => {
    const nextRound = { opens: "2998-01-01T00:00:00Z", closes: "2999-01-01T00:00:00Z" };
    const root = writeFiles(tempFolder(), {
      "contest.json": { closes: "2021-01-01T00:00:00Z", finalCases: 100 },
      ...holeFiles(14),
      ...challengeFiles("later", [], "int", [[[], 1]], nextRound),
    });
    for (let number = 1; number <= 14; number++)
      store(root, `computer-science-team-${number}`, `hole-${number}`, "js", "()=>1");
    addAnnouncement(root, { text: `Next:\n${"The second round starts after the break. ".repeat(8)}` });
    const { url } = await startServer(root);
    const page = await (await startBrowser()).visit("about:blank", {
      viewport: { width: 1280, height: 720 },
    });
    await page.clock.install();
    await page.goto(`${url}/projector.html`);
    const records = page.locator(".records li:visible");

    await page.getByText(/Next round \d+d \d+:\d\d:\d\d/).waitFor();
    expect(await records.count()).toBe(14);
    expect(await page.locator(".announcement").innerText()).toContain("Next:\nThe second");
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(720);

    writeFiles(root, holeFiles(20));
    await page.getByText("2 of 2").waitFor({ state: "attached" });
    const titles = new Set();
    const shown = async () => {
      await page.clock.fastForward("00:10");
      for (const title of await records.locator("> :first-child").allInnerTexts()) titles.add(title);
      return titles.size;
    };
    await expect.poll(shown, { timeout: 30_000 }).toBe(20);
  },
);
