import { expect, test } from "vitest";
import { FUTURE, night } from "../../testing/admin.ts";
import {
  expectSource,
  lacksBrowser,
  openAccount,
  signIn,
  startBrowser,
  typeSource,
} from "../../testing/browser.ts";
import { challengeFiles, writeFiles } from "../../testing/contest.ts";

test.skipIf(lacksBrowser)(
  "the editor follows its challenge, and leaves the golfer's text alone",
  async () => {
    const twice = (cases, settings = {}) => challengeFiles("twice", ["int"], "int", cases, settings);
    const { root, server, ada } = await night({ ...twice([[[1], 2]]), "challenges/twice/cases.json": "[" });
    const page = await (await startBrowser()).visit(`${server.url}/challenges/twice/index.html`);
    await signIn(page, ada);
    writeFiles(root, twice([[[1], 2]]));
    await page.locator(".cm-content").waitFor();
    await page.locator("#language").selectOption("python");
    const howTo = page.locator("#how-to > :visible");
    await howTo.getByText("f(1)").waitFor();
    await typeSource(page, "lambda a:2");
    await page.locator("#submit").click();
    await page.getByText("ada has rank 1").waitFor();

    writeFiles(
      root,
      twice([
        [[21], 42],
        [[1], 2],
      ]),
    );
    await howTo.getByText("f(21)").waitFor();
    await page.locator("#own-news").getByText("no longer passes").waitFor();
    const dialog = await openAccount(page, "Submissions");
    await dialog.getByText("Wrong answer", { exact: true }).click();
    await dialog.getByText("failed visible case 1, on [21]").waitFor();
    await page.keyboard.press("Escape");

    writeFiles(root, { "contest.json": { closes: FUTURE, languages: ["ruby", "javascript"] } });
    await page.getByText("no longer takes this language").waitFor();
    await expectSource(page, "lambda a:2");
    await page.reload();
    await expectSource(page, "lambda a:2");
    const offered = page.locator("#language option").evaluateAll((all) => all.map(({ value }) => value));
    expect((await offered).sort()).toEqual(["javascript", "python", "ruby"]);
    await page.locator("#language").selectOption("ruby");
    await howTo.getByText("Input and output in Ruby").waitFor();

    await page.locator("#language").selectOption("javascript");
    await typeSource(page, "for(;;)print('again')");
    await page.locator("#run").click();
    expect(await page.locator("[data-verdict=output-limit]").innerText()).toMatch(/Printed\s+again\nagain\n/);
  },
);
