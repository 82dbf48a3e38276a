import { expect, test } from "vitest";
import { night } from "../../testing/admin.ts";
import { lacksBrowser, startBrowser } from "../../testing/browser.ts";
import { writeFiles } from "../../testing/contest.ts";

test.skipIf(lacksBrowser)(
  "results are not final while submissions that came in time are judged",
  async () => {
    const { root, server, ada } = await night();
    const { visit, complaints } = await startBrowser();
    const page = await visit(`${server.url}/projector.html`);
    await page.evaluate(() => {
      window.said = [];
      const note = () => window.said.push(document.querySelector("main").textContent);
      new MutationObserver(note).observe(document.querySelector("[data-live=page]"), { childList: true });
    });
    const slow = "import time;time.sleep(1.5);f=lambda a,b:a+b";
    for (const more of ["#123", "#12", "#1"]) await server.send(ada, "add", "py", slow + more);
    await server.send(await server.join("bob"), "add", "py", slow);
    writeFiles(root, { "contest.json": { closes: new Date().toISOString(), finalCases: 0 } });

    await page.getByText(/^Judging [1-4]$/).waitFor();
    await page.getByText("Final results").waitFor();
    const finals = (await page.evaluate(() => window.said)).filter((text) => text.includes("Final results"));
    expect(finals[0]).toContain("bob · Python");
    expect(complaints).toEqual([]);
  },
);
