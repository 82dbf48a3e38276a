import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { night } from "../../testing/admin.ts";
import { lacksBrowser, openAccount, signIn, startBrowser, typeSource } from "../../testing/browser.ts";
import { writeFiles } from "../../testing/contest.ts";
import { eventually } from "../../testing/server.ts";

test.skipIf(lacksBrowser)("a golfer hears of a refutation, a ruling and an answer", async () => {
  const { root, server, admin, ada } = await night();
  const { visit, complaints } = await startBrowser();
  const page = await visit(`${server.url}/challenges/add/index.html`);
  const news = page.locator("#own-news");
  await signIn(page, ada);
  await server.submit(ada, "add", "python", "lambda a,b:a+b");
  await typeSource(page, "(a,b)=>a==987654?0:a+b");
  await page.locator("#submit").click();
  await page.getByText("ada has rank").waitFor();

  const file = "challenges/add/cases.json";
  const cases = JSON.parse(readFileSync(join(root, file), "utf8"));
  writeFiles(root, { [file]: [...cases, { input: [987654, 1], expected: 987655 }] });
  await news.getByText(/22-byte JavaScript .* no longer passes: wrong, on the input 987654,1/).waitFor();
  expect(await news.innerText()).toContain("You have no ranked entry in JavaScript");
  expect(await page.locator(".outdated").innerText()).toMatch(/^Out of date.*no longer passes/);
  await news.getByRole("button", { name: "Dismiss" }).click();

  await page.goto(server.url);
  const entry = (await admin("submissions")).json.find(({ language }) => language === "python");
  await admin("disqualify", { file: entry.file, reason: "copied <b>" });
  await news.getByText("was disqualified: copied <b>").waitFor();
  expect(await news.getByRole("button", { name: "Messages" }).count()).toBe(1);

  await page.goto(`${server.url}/challenges/add/index.html`);
  const dialog = await openAccount(page, "Messages");
  await dialog.getByLabel("Ask the organiser").fill("May <a> be negative?");
  await dialog.getByRole("button", { name: "Ask", exact: true }).click();
  await dialog.getByText("Waiting for an answer").waitFor();
  await page.keyboard.press("Escape");
  const question = await eventually(async () => (await admin("questions")).json[0]);
  expect(question).toMatchObject({ golfer: "ada", challenge: "add", text: "May <a> be negative?" });
  await admin("answer", { id: question.id, text: "Yes & no" });
  await news.getByText("Yes & no").waitFor();
  await news.getByRole("button", { name: "Messages" }).click();
  expect(await dialog.locator(".letter").count()).toBe(3);
  expect(await news.isVisible()).toBe(false);
  expect(complaints).toEqual([]);
});
