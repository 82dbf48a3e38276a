import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { lacksBrowser, startBrowser } from "../../testing/browser.ts";
import { golf } from "../../testing/command.ts";
import { makeContest, tempFolder } from "../../testing/contest.ts";
import { store } from "../../testing/site.ts";

/** Where each character of a block is drawn, from the left. */
function leftEdges(block) {
  const walker = document.createTreeWalker(block, NodeFilter.SHOW_TEXT);
  const edges = [];
  for (let node = walker.nextNode(); node; node = walker.nextNode())
    for (let at = 0; at < node.length; at++) {
      const range = new Range();
      range.setStart(node, at);
      range.setEnd(node, at + 1);
      edges.push(range.getBoundingClientRect().left);
    }
  return edges;
}

test.skipIf(lacksBrowser)(
  "from disk, Hebrew names keep their order, and a download has its name",
  async () => {
    const [root, out] = [makeContest({ "contest.json": { sources: "public" } }), tempFolder()];
    const source = "(א,ב)=>א-ב";
    store(root, "ada", "add", "js", "(א,ג)=>א - ג");
    store(root, "ada", "add", "js", source, { submitted: "2020-01-01T11:00:00Z" });
    await golf(root, ["site", "--out", out]);
    const { visit, complaints } = await startBrowser();
    const page = await visit(pathToFileURL(join(out, "golfers/ada/add/javascript.html")).href);

    const blocks = await page.locator("pre.code").all();
    expect(blocks).toHaveLength(3);
    for (const block of blocks) {
      const edges = await block.evaluate(leftEdges);
      expect(edges).toEqual([...edges].sort((a, b) => a - b));
    }

    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByText("Download").first().click(),
    ]);
    expect([download.suggestedFilename(), readFileSync(await download.path(), "utf8")]).toEqual([
      "add-ada-14.js",
      source,
    ]);
    expect(complaints).toEqual([]);
  },
);
