import { expect, test } from "vitest";
import { night } from "../../testing/admin.ts";
import {
  expectSource,
  lacksBrowser,
  signIn,
  startBrowser,
  typeSource,
  uploadFile,
} from "../../testing/browser.ts";

const extraLanguages = {
  tiny: { extension: "tiny", command: ["golf-test-has-no-such-tool", "{source}"], codePage: "jelly" },
  mine: { like: "perl", command: ["perl"] },
};

test.skipIf(lacksBrowser)("the editor knows code pages, missing tools, dialects and hints", async () => {
  const { server, ada } = await night({ "contest.json": { extraLanguages } });
  const { visit, complaints } = await startBrowser();
  const page = await visit(`${server.url}/challenges/add/index.html`);
  await signIn(page, ada);
  expect(await page.locator("#language option[value=husk]").count()).toBe(0);

  await page
    .locator('optgroup[label="Not installed on the server"] [value=tiny]')
    .waitFor({ state: "attached" });
  await page.locator("#language").selectOption("tiny");
  await page.locator("#not-installed").waitFor();
  await typeSource(page, "+");
  await page.locator("#palette").getByText("Ṛ", { exact: true }).click();
  await page.keyboard.type("H");
  await expectSource(page, "+ṚH");
  expect(await page.locator("#count").innerText()).toBe("3 bytes · 3 chars");
  await page.keyboard.insertText("é");
  await page.locator("#stranger").getByText('"é"').waitFor();
  expect(await page.locator("#count").innerText()).toBe("7 bytes · 4 chars");

  await uploadFile(page, "a.tiny", [0xb6, 0x0a]);
  await expectSource(page, "Ṛ½");
  expect(await page.locator("#count").innerText()).toBe("2 bytes · 2 chars");

  await uploadFile(page, "a.mine.pl", "$_+=<>");
  await expectSource(page, "$_+=<>");
  expect(await page.locator("#language").inputValue()).toBe("mine");
  expect(await page.locator("#palette, #not-installed").filter({ visible: true }).count()).toBe(0);
  await page.locator("#run").click();
  expect(await page.locator(".report .hint").innerText()).toContain("with the flags -p");
  expect(complaints).toEqual([]);
});
