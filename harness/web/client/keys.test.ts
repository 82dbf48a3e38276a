import { expect, test } from "vitest";
import { night } from "../../testing/admin.ts";
import { expectSource, lacksBrowser, signIn, startBrowser, typeKeys } from "../../testing/browser.ts";

test.skipIf(lacksBrowser)(
  "the keyboard leaves the editor as the page says, with Vim's keys too",
  async () => {
    const { server, ada } = await night();
    const { visit, complaints } = await startBrowser();
    const page = await visit(`${server.url}/challenges/add/index.html`);
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    const focused = () => page.evaluate(() => document.activeElement.id);
    await signIn(page, ada);
    expect(await page.locator("#editor-keys p").innerText()).toBe("To leave the editor: Esc, then Tab");
    await typeKeys(page, "x(a,b)=>a+b\t");
    await press("Escape", "Tab");
    expect(await focused()).toBe("vim");
    expect(await page.locator('script[src*="vim"]').count()).toBe(0);

    await press("Space");
    await page.locator(".cm-vim-panel").waitFor();
    await expectSource(page, "x(a,b)=>a+b\t");
    await page.reload();
    await page.locator(".cm-vim-panel").waitFor();
    await page.locator(".cm-content").click();
    await page.keyboard.type("0x$x:s/a.b$/b+a\n");
    await expectSource(page, "(a,b)=>b+a");
    await press("Control+Enter");
    await page.locator("[data-verdict=pass]").waitFor();
    await press("A", "Tab", "Escape", "Tab");
    expect(await focused()).toBe("vim");

    await press("Space");
    await page.locator(".cm-vim-panel").waitFor({ state: "detached" });
    await expectSource(page, "(a,b)=>b+a\t");
    expect(complaints).toEqual([]);
  },
);
