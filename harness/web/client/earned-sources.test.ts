import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { issueToken, openContest } from "../../index.ts";
import { lacksBrowser, signIn, signOut, startBrowser } from "../../testing/browser.ts";
import { makeContest } from "../../testing/contest.ts";
import { startServer } from "../../testing/server.ts";
import { store } from "../../testing/site.ts";

test.skipIf(lacksBrowser)("a golfer reads and downloads a longer source while signed in", async () => {
  const root = makeContest({ "contest.json": { sources: "longer" } });
  store(root, "ada", "add", "js", "(a,b)=>a+b");
  store(root, "bob", "add", "js", "(a,b)=>a+b//spoon");
  const { token } = await issueToken(openContest(root), "ada");
  const [server, { visit, complaints }] = await Promise.all([startServer(root), startBrowser()]);
  const page = await visit(`${server.url}/golfers/bob/add/javascript.html`);
  const locked = page.getByText("your ranked entry in this language is at least as short");
  await locked.waitFor();

  await signIn(page, token);
  await page.getByText("(a,b)=>a+b//spoon").waitFor();
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Download").click()]);
  expect(readFileSync(await download.path(), "utf8")).toBe("(a,b)=>a+b//spoon");

  await signOut(page);
  await locked.waitFor();
  expect(complaints).toEqual([]);
});
