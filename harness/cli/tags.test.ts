import { expect, test } from "vitest";
import { shippedIds } from "../scaffold/shipped-challenges.ts";
import { lacksBrowser, startBrowser } from "../testing/browser.ts";
import { golf } from "../testing/command.ts";
import { challengeFiles, makeContest } from "../testing/contest.ts";
import { styledSite } from "../testing/site.ts";

const COMMON = [..."abcdefghijkl"];
const taggedContest = () =>
  makeContest({
    ...challengeFiles("one", [], "int", [[[], 1]], { tags: ["Math", "<b> x", ...COMMON] }),
    ...challengeFiles("two", [], "int", [[[], 2]], { tags: ["math", "zoo", ...COMMON] }),
  });

test("golf list --tag keeps the challenges that have every tag, and says when a tag is unknown", async () => {
  const root = taggedContest();
  const idsWith = async (tags) =>
    (await golf(root, ["list", "--json", "--tag", tags])).json.map(({ id }) => id);
  expect([await idsWith("MATH"), await idsWith("math,zoo")]).toEqual([["one", "two"], ["two"]]);
  expect(await golf(root, ["list", "--tag", "maths"])).toMatchObject({
    stdout: "",
    stderr: expect.stringContaining('No challenge has the tag "maths". Did you mean "math"?'),
  });
});

test("--with takes tags beside ids, and names each challenge once", () => {
  const ids = shippedIds(["rover,Code-Challenge", "sore-hand"]);
  expect(ids).toEqual(expect.arrayContaining(["rover", "sore-hand", "sunny-cats"]));
  expect(ids).not.toContain("fizz-buzz");
  expect(ids).toEqual([...new Set(ids)]);
  expect(() => shippedIds(["code-chalenge"])).toThrow('Did you mean "code-challenge"');
});

test.skipIf(lacksBrowser)("an exported site filters by tag, from a challenge's link or a chip", async () => {
  const urlOf = await styledSite(taggedContest());
  const page = await (await startBrowser()).visit(urlOf("challenges/one/index.html"));
  const shown = () =>
    page
      .locator(".holes > li:not([hidden])")
      .evaluateAll((cards) => cards.map(({ dataset }) => dataset.challenge));
  await page.getByRole("link", { name: "<b> x" }).click();
  await expect.poll(shown).toEqual(["one"]);
  // Both tags are among the rare ones, so the link has unfolded them.
  await page.getByRole("radio", { name: "zoo" }).check();
  expect(await shown()).toEqual(["two"]);
  await page.getByRole("radio", { name: "All" }).check();
  expect(await shown()).toHaveLength(4);
});
