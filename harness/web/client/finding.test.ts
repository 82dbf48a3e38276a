import { expect, test } from "vitest";
import { lacksBrowser, startBrowser } from "../../testing/browser.ts";
import { challengeFiles, makeContest } from "../../testing/contest.ts";
import { store, styledSite } from "../../testing/site.ts";

test.skipIf(lacksBrowser)("golfers and challenges are found by what people call them", async () => {
  const root = makeContest({
    ...challengeFiles("first", [], "int", [[[], 1]], { title: "Fizz Buzz", difficulty: "easy" }),
    "golfers.json": { version: 1, golfers: { "golfer-1": { displayName: "李雷" } } },
  });
  for (const golfer of ["golfer-1", "ada"]) store(root, golfer, "add", "js", "1");
  const urlOf = await styledSite(root);
  const page = await (await startBrowser()).visit(urlOf("index.html?golfer=x&challenge=x"));
  const found = async (box, text, rows) => {
    await page.getByRole("searchbox", { name: box }).fill(text);
    return page.locator(rows).filter({ visible: true }).allInnerTexts();
  };
  for (const text of ["李雷", "雷", "@golfer-1"])
    expect(await found("Find a golfer", text, ".standings tbody th"), text).toEqual(["李雷"]);
  for (const text of ["fizzbuzz", "Fizz-Buzz", "easy", "buzz easy"])
    expect(await found("Find a challenge", text, ".hole h3"), text).toEqual([
      expect.stringContaining("Fizz Buzz"),
    ]);
  expect(await found("Find a challenge", "fizz hard", ".hole h3")).toEqual([]);

  await page.getByRole("table", { name: "Standings" }).getByRole("link", { name: "李雷" }).click();
  await page.getByRole("heading", { name: "Scorecard" }).waitFor();
  expect(await page.title()).toMatch(/^\u2068李雷\u2069 · /);
});

test.skipIf(lacksBrowser).for(["secret", "public"])(
  "a row leads to its own version, if sources are %s",
  async (sources) => {
    const root = makeContest({ "contest.json": { sources } });
    const at = (minute) => new Date(Date.UTC(2020, 0, 1, 0, minute)).toISOString();
    store(root, "ada", "add", "js", "x".repeat(5), {
      submitted: at(0),
      disqualified: { reason: "no", at: at(0) },
    });
    for (let minute = 1; minute <= 30; minute++)
      store(root, "ada", "add", "js", "x".repeat(50 - minute), { submitted: at(minute) });
    const urlOf = await styledSite(root);
    const page = await (await startBrowser()).visit("about:blank");
    const shown = sources === "secret" ? ":target h3" : "main h2";
    for (const [path, name, heading] of [
      ["challenges/add/index.html", "5", "5 bytes"],
      ["index.html", "23 bytes", "23 bytes"],
    ]) {
      await page.goto(urlOf(path));
      await page.getByRole("link", { name, exact: true }).click();
      expect(await page.locator(".entry-page").locator(shown).innerText()).toBe(heading);
    }
  },
);
