import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { lacksBrowser, startBrowser } from "../../testing/browser.ts";
import { foundingContest, snapshot, tempFolder, writeFiles } from "../../testing/contest.ts";
import { exportAt, store, styledSite } from "../../testing/site.ts";

test.skipIf(lacksBrowser)("exported pages work from disk, and fit a phone", async () => {
  const root = foundingContest("floor-tiling");
  writeFiles(root, { "contest.json": { sources: "public" } });
  store(root, "a".repeat(39), "floor-tiling", "js", `return"${"x".repeat(300)}"`);
  store(root, "bob", "floor-tiling", "py", "short");
  const urlOf = await styledSite(root);
  const { visit, complaints } = await startBrowser();
  const page = await visit(urlOf("challenges/floor-tiling/index.html"), {
    viewport: { width: 360, height: 700 },
  });

  await page.getByRole("radio", { name: "JavaScript" }).check();
  expect(await page.getByRole("table", { name: "Entries by bytes" }).innerText()).not.toContain("bob");
  await page.getByRole("link", { name: "308" }).click();
  await page.waitForFunction(() => CSS.highlights.get("string")?.size === 1);

  for (const path of Object.keys(snapshot(join(root, "site"))).filter((path) => path.endsWith(".html"))) {
    await page.goto(urlOf(path));
    expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(360);
  }
  expect(complaints).toEqual([]);
});

test.skipIf(lacksBrowser)("the exported projector view refreshes itself", async () => {
  const [root, out] = [foundingContest("fizz-buzz"), tempFolder()];
  await exportAt(root, out);
  const page = await (await startBrowser()).visit("about:blank");
  await page.clock.install();
  await page.goto(pathToFileURL(join(out, "projector.html")).href);
  store(root, "ada", "fizz-buzz", "js", "1");
  await exportAt(root, out);
  await page.clock.fastForward("01:00");
  await page.getByRole("row", { name: /ada/ }).waitFor();
});
