import { expect, test } from "vitest";
import { lacksBrowser, startBrowser } from "../../testing/browser.ts";
import { challengeFiles, tempFolder, writeFiles } from "../../testing/contest.ts";
import { store, styledSite } from "../../testing/site.ts";

const GOLFERS = ["the-department-of-computing", "bob", "cy"];

/** Each golfer has every kind of medal, and points of six digits. */
function crowdedContest() {
  const root = writeFiles(tempFolder(), { "contest.json": { unranked: ["house"] } });
  for (const hole of [0, 1, 2]) {
    const id = `a-long-title-${hole}`;
    writeFiles(root, challengeFiles(id, ["int"], "int", [[[1], 1]], { weight: 100, records: { js: 900 } }));
    for (const [place, golfer] of [...GOLFERS, "house"].entries())
      store(root, golfer, id, place ? "js" : "ps1", "x".repeat(1000 + ((place + hole) % 3)));
  }
  return root;
}

test.skipIf(lacksBrowser)("on a phone, tables are whole and a shared filter opens at its board", async () => {
  const urlOf = await styledSite(crowdedContest());
  const { visit, complaints } = await startBrowser();
  const page = await visit("about:blank", { viewport: { width: 360, height: 400 }, colorScheme: "dark" });
  const challenge = "challenges/a-long-title-0/index.html";
  for (const path of ["index.html", `golfers/${GOLFERS[0]}.html`, "golfers/house.html", challenge]) {
    await page.goto(urlOf(path));
    const cutOff = await page
      .locator(".card:has(> .board)")
      .evaluateAll((cards) => cards.map((card) => card.scrollWidth - card.clientWidth));
    expect(new Set(cutOff), path).toEqual(new Set([0]));
  }
  const topOf = async (locator) => (await locator.boundingBox()).y;
  expect(await topOf(page.getByText(/s a case/))).toBeLessThan(await topOf(page.locator(".examples")));

  await page.goto(urlOf(`${challenge}?by=chars`));
  expect(await topOf(page.locator("#board"))).toBeLessThan(100);
  const brightness = (selector) =>
    page.locator(selector).evaluate((element) => {
      const [red, green, blue] = getComputedStyle(element).backgroundColor.match(/\d+/g).map(Number);
      return red + green + blue;
    });
  expect(await brightness(".switch :checked + span")).toBeGreaterThan(2 * (await brightness(".switch")));
  await page.goto(urlOf("index.html?golfer=bob"));
  expect(await topOf(page.locator("#standings"))).toBeLessThan(100);
  expect(complaints).toEqual([]);
});
