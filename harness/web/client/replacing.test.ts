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

test.skipIf(lacksBrowser)(
  "an upload keeps the draft that it replaces, and takes none of its flags",
  async () => {
    const { server, ada } = await night();
    const { visit, complaints } = await startBrowser();
    const page = await visit(`${server.url}/challenges/add/index.html`);
    await signIn(page, ada);
    await page.locator("#language").selectOption("c");
    await typeSource(page, "my C");
    await page.locator("#flags").fill("-DX");
    await page.locator("#language").selectOption("perl");

    await uploadFile(page, "a.c", "f(a,b){a+=b;}");
    await expectSource(page, "f(a,b){a+=b;}");
    expect(await page.locator("#count").innerText()).toBe("13 bytes · 13 chars");
    await uploadFile(page, "packed.c", [0xff]);
    await page.getByRole("button", { name: "Back to the editor" }).click();
    await page.reload();
    await page.getByText("2 older drafts").click();
    expect(await page.locator("#aside .excerpt").allInnerTexts()).toEqual([
      "packed.c",
      "f(a,b){a+=b;}",
      "my C",
    ]);

    await page.locator("#submit").click();
    await page.getByText("The editor is empty").waitFor();
    expect(await page.locator("#result").innerText()).toBe("");
    await uploadFile(page, "empty.pl", "");
    await page.getByText("empty.pl").waitFor();
    await page.locator("#submit").click();
    await page.locator(".report", { hasText: "0 bytes" }).waitFor();

    await page.locator("#language").selectOption("c");
    await page.getByRole("button", { name: "Bring it back" }).last().click();
    await expectSource(page, "my C");
    expect(await page.locator("#flags").inputValue()).toBe("-DX");
    expect(complaints).toEqual([]);
  },
);
