import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { night } from "../../testing/admin.ts";
import {
  expectSource,
  lacksBrowser,
  openAccount,
  openBeside,
  signIn,
  startBrowser,
  typeSource,
  uploadFile,
} from "../../testing/browser.ts";

test.skipIf(lacksBrowser)(
  "signing out lists the unsent drafts, removes them, and ends every tab's access",
  async () => {
    const { server, ada } = await night();
    await server.submit(ada, "add", "javascript", "(a,b)=>a+b//mashie", { flags: "--harmony" });
    const page = await (await startBrowser()).visit(`${server.url}/challenges/add/index.html`);
    await signIn(page, ada);
    await expectSource(page, "(a,b)=>a+b//mashie");
    await typeSource(page, "(a,b)=>a+b//mashie");
    const other = await openBeside(page, `${server.url}/challenges/reverse/index.html`);
    await typeSource(other, "half a <thought>");

    // A golfer's own entry is theirs to read, while the public's page keeps it secret.
    const entry = await openBeside(page, `${server.url}/golfers/ada/add/javascript.html`);
    await entry.locator("pre.code", { hasText: "mashie" }).waitFor();
    expect(await entry.locator("code.flags").innerText()).toBe("--harmony");
    await entry.route("**/*", (route) => route.abort());

    const dialog = await openAccount(page, "Tokens");
    await dialog.getByRole("button", { name: "Sign out" }).click();
    await expect.poll(() => dialog.locator("#unsent pre").allInnerTexts()).toEqual(["half a <thought>"]);
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      dialog.getByText("Download").click(),
    ]);
    expect(readFileSync(await download.path(), "utf8")).toBe("half a <thought>");
    await dialog.getByRole("button", { name: "Stay signed in" }).click();
    await expectSource(other, "half a <thought>");

    await dialog.getByRole("button", { name: "Sign out" }).click();
    await dialog.getByRole("button", { name: "Remove them and sign out" }).click();
    for (const tab of [page, other, entry]) {
      await tab.locator("#account-button:not(.joined)").waitFor();
      await expect.poll(() => tab.content()).not.toMatch(new RegExp(`mashie|harmony|thought|${ada}`));
    }
    for (const tab of [page, other]) await expectSource(tab, "");
    expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/ada|mashie|thought/);
  },
);

test.skipIf(lacksBrowser)(
  "a submitted draft is not listed when its code page's last byte looks like a newline",
  async () => {
    const tiny = { extension: "tiny", command: ["cat", "{source}"], codePage: "jelly" };
    const { server, ada } = await night({ "contest.json": { extraLanguages: { tiny } } });
    const page = await (await startBrowser()).visit(`${server.url}/challenges/add/index.html`);
    await signIn(page, ada);
    await uploadFile(page, "a.tiny", [0xb6, 0x0a]);
    await expectSource(page, "Ṛ½");
    await page.locator("#submit").click();
    await page.locator(".report").getByText("wrong").first().waitFor();
    await typeSource(await openBeside(page, `${server.url}/challenges/reverse/index.html`), "unsent");

    const dialog = await openAccount(page, "Tokens");
    await dialog.getByRole("button", { name: "Sign out" }).click();
    await expect.poll(() => dialog.locator("#unsent pre").allInnerTexts()).toEqual(["unsent"]);
  },
);

test.skipIf(lacksBrowser)(
  "submitted TypeScript is offered, since its submission shows only the bundle",
  async () => {
    const { server, ada } = await night();
    const source = "export default (a: number, b: number) => a + b";
    const page = await (await startBrowser()).visit(`${server.url}/challenges/add/index.html`);
    await signIn(page, ada);
    await uploadFile(page, "a.ts", source);
    await expectSource(page, source);
    await page.locator("#submit").click();
    await page.locator(".report").getByText("pass").first().waitFor();

    const dialog = await openAccount(page, "Tokens");
    await dialog.getByRole("button", { name: "Sign out" }).click();
    // The title comes with the submissions. Until then, every draft is listed.
    await dialog.locator("#unsent").getByRole("link", { name: "Add two integers" }).waitFor();
    expect(await dialog.locator("#unsent pre").allInnerTexts()).toEqual([source]);
  },
);
