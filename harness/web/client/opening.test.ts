import { expect, test } from "vitest";
import { lacksBrowser, startBrowser } from "../../testing/browser.ts";
import { makeContest, writeFiles } from "../../testing/contest.ts";
import { startServer } from "../../testing/server.ts";
import { store } from "../../testing/site.ts";

test.skipIf(lacksBrowser)("open pages follow the opening and the close", async () => {
  const root = makeContest({ "contest.json": { opens: "2998-01-01T00:00:00Z" } });
  store(root, "ada", "add", "js", "(a,b)=>b+a");
  const { url } = await startServer(root);
  const { visit, complaints } = await startBrowser();
  const page = await visit(url);
  await page.getByText("2 challenges to come").waitFor();

  writeFiles(root, { "contest.json": { closes: "2999-01-01T00:00:00Z" } });
  await page.getByRole("link", { name: "10 bytes", exact: true }).click();
  await page.getByText("The source is secret").waitFor();

  writeFiles(root, { "contest.json": { closes: "2021-01-01T00:00:00Z" } });
  await page.getByText("(a,b)=>b+a").waitFor();
  expect(complaints).toEqual([]);
});
