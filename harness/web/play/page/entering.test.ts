import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { lacksBrowser, startBrowser, typeSource } from "../../../testing/browser.ts";
import { challengeFiles, sumFiles, tempFolder, writeFiles } from "../../../testing/contest.ts";
import { hostPlayable } from "../../../testing/play.ts";

const REPOSITORY = "https://github.invalid/club/contest";

test.skipIf(lacksBrowser)("in a contest on GitHub, Submit leads to a pull request", async () => {
  const closed = challengeFiles("over", [], "int", [[[], 1]], { closes: "2020-01-01T00:00:00Z" });
  const root = writeFiles(tempFolder(), { ...sumFiles(), ...closed });
  const { pageOf } = await hostPlayable(root, ["--repository", REPOSITORY, "--branch", "trunk"]);
  const { visit, complaints } = await startBrowser();
  const page = await visit(pageOf("sum"));
  await page.context().route(`${REPOSITORY}/**`, (route) => route.fulfill({ body: "" }));
  const text = await page.locator("main").innerText();
  expect(text).toMatch(/Set the record with a pull request.*can look there, or in its pull requests/s);
  expect(text).not.toMatch(/golf submit|secret/i);

  await typeSource(page, "(a,b)=>a+b");
  await page.locator("#submit").click();
  await page.getByLabel("Your GitHub name").fill("../ada");
  expect(await page.locator("#entry-steps").innerText()).toBe("That is not a GitHub name.");
  await page.getByLabel("Your GitHub name").fill("@ada");
  await page.reload();
  const [form] = await Promise.all([page.context().waitForEvent("page"), page.locator("#submit").click()]);
  await form.waitForURL(`${REPOSITORY}/new/trunk?**`);
  expect(Object.fromEntries(new URL(form.url()).searchParams)).toEqual({
    filename: expect.stringMatching(/^solutions\/sum\/ada\/entry-\w+\.js$/),
    value: "(a,b)=>a+b",
  });

  await page.locator("#flags").fill("--use-strict");
  const contents = [];
  for (const link of await page.locator("#entry-steps [download]").all()) {
    const [download] = await Promise.all([page.waitForEvent("download"), link.click()]);
    contents.push(readFileSync(await download.path(), "utf8"));
  }
  expect(contents).toEqual(["(a,b)=>a+b", '{"flags":"--use-strict"}']);
  expect(await page.getByRole("link", { name: "Upload to" }).getAttribute("href")).toBe(
    "https://github.invalid/ada/contest/upload/trunk/solutions/sum/ada",
  );

  await page.goto(pageOf("over"));
  expect([await page.locator("#run").count(), await page.locator("#submit").count()]).toEqual([1, 0]);
  expect(complaints).toEqual([]);
});
