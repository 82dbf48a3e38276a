import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { joinAs, lacksBrowser, startBrowser, typeKeys, typeSource } from "../../testing/browser.ts";
import { makeContest } from "../../testing/contest.ts";
import { JOIN_CODE, startServer } from "../../testing/server.ts";

async function openEditor() {
  const { url } = await startServer(makeContest());
  const { visit, complaints } = await startBrowser();
  const page = await visit(`${url}/challenges/add/index.html`);
  return { page, complaints, count: () => page.locator("#count").innerText() };
}

test.skipIf(lacksBrowser)(
  "the editor counts as the command does, and keeps a draft for each language",
  async () => {
    const { page, complaints, count } = await openEditor();
    const language = page.getByRole("combobox", { name: "Language" });
    await typeKeys(page, "a\nb");
    expect(await count()).toBe("3 bytes · 3 chars");
    await language.selectOption("c");
    await typeKeys(page, "😁\n");
    expect(await count()).toBe("4 bytes · 1 char");
    await page.getByLabel("Flags").fill("-lm -DX");
    expect(await count()).toBe("7 bytes (3 for flags) · 4 chars");

    await page.reload();
    expect(await count()).toBe("7 bytes (3 for flags) · 4 chars");
    await language.selectOption("javascript");
    expect(await page.locator(".cm-line").allInnerTexts()).toEqual(["a", "b"]);

    await language.selectOption("perl");
    await typeKeys(page, "\n");
    await page.getByLabel("Flags").fill("-Fpl");
    expect(await count()).toBe("4 bytes (4 for flags) · 4 chars");
    await page.getByLabel("Flags").fill("-plF");
    expect(await count()).toBe("0 bytes · 0 chars");

    for (const id of await language.evaluate(({ options }) => [...options].map(({ value }) => value))) {
      await language.selectOption(id);
      await typeSource(page, 'if 1+"x"');
    }
    await language.selectOption("javascript");
    for (const source of ["for(;;);\t", "typed over highlighted text"]) await typeKeys(page, source);
    expect(await count()).toBe("27 bytes · 27 chars");
    expect(complaints).toEqual([]);
  },
);

test.skipIf(lacksBrowser)(
  "a binary upload survives a reload, and is stored and downloaded byte for byte",
  async () => {
    const { page, complaints, count } = await openEditor();
    const buffer = Buffer.from("#coding:l1\nlambda a,b:a+b+len('\xe9')-1", "latin1");
    await page.locator("#file").setInputFiles({ name: "packed.py", mimeType: "text/plain", buffer });
    await page.getByText("packed.py").waitFor();
    await page.reload();
    expect(await count()).toBe(`${buffer.length} bytes · not UTF-8`);

    await joinAs(page, "ada", JOIN_CODE);
    await page.getByText("Playing as ada").waitFor();
    await page.getByRole("button", { name: "Submit" }).click();
    await page.getByRole("link", { name: String(buffer.length), exact: true }).click();
    const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Download").click()]);
    expect(readFileSync(await download.path())).toEqual(buffer);
    expect(complaints).toEqual([]);
  },
);
