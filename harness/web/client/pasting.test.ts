import { expect, test } from "vitest";
import { night } from "../../testing/admin.ts";
import { expectSource, lacksBrowser, signIn, startBrowser, typeSource } from "../../testing/browser.ts";
import { atoLink, tioLink } from "../../testing/links.ts";

async function paste(page, copies) {
  await page.evaluate((types) => {
    const blobs = Object.entries(types).map(([type, text]) => [type, new Blob([text], { type })]);
    return navigator.clipboard.write([new ClipboardItem(Object.fromEntries(blobs))]);
  }, copies);
  await page.locator(".cm-content").click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.press("ControlOrMeta+v");
}

test.skipIf(lacksBrowser)("a pasted post or link gives the editor its code, language and flags", async () => {
  const { server, ada } = await night();
  const { visit, complaints } = await startBrowser();
  const page = await visit(`${server.url}/challenges/add/index.html`, {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await signIn(page, ada);
  const notice = page.locator("#posted");

  await typeSource(page, "my own draft");
  await paste(page, { "text/plain": "## JavaScript (ES6), 9 bytes\n\n    (a,b)=>a+b\n\nThanks." });
  await expectSource(page, "(a,b)=>a+b");
  expect(await notice.innerText()).toContain("Its header says 9 bytes, but it counts as 10 here.");
  expect(await page.locator("#aside-newest .excerpt").innerText()).toBe("my own draft");
  await page.locator("#run").click();
  await page.locator("[data-verdict=pass]").waitFor();

  await paste(page, { "text/plain": tioLink("perl5", "$_+=<>", { lists: { options: ["-p"] } }) });
  await expectSource(page, "$_+=<>");
  expect([await page.locator("#language").inputValue(), await page.locator("#flags").inputValue()]).toEqual([
    "perl",
    "-p",
  ]);

  await paste(page, { "text/plain": atoLink("ruby", "p 1").slice(0, -6) });
  await notice.getByText("cut short or damaged").waitFor();
  await expectSource(page, "$_+=<>");

  const html = "<h1>Ruby, <s>12</s> 10 bytes</h1>\n<pre><code>-&gt;a,b{a+b}\n</code></pre>";
  await paste(page, { "text/plain": "Ruby, 12 10 bytes\n->a,b{a+b}", "text/html": html });
  await expectSource(page, "->a,b{a+b}");

  const buffer = Buffer.from("# Lua, 8 bytes\n\n    print(1)");
  await page.locator("#file").setInputFiles({ name: "a.md", mimeType: "text/markdown", buffer });
  await expectSource(page, "print(1)");

  const program = "# Python 3, 20 bytes\ndef f(a,b):\n\n    return a+b";
  await paste(page, { "text/plain": program });
  await expectSource(page, program);
  expect(await notice.isVisible()).toBe(false);
  await page.getByRole("button", { name: "It is all source" }).click();
  await expectSource(page, program);

  const thanked = "# Python 3, 14 bytes\n\nThanks for 2 bytes!\n\n    lambda a,b:a+b";
  await paste(page, { "text/plain": thanked });
  await expectSource(page, thanked);
  await page.getByRole("button", { name: "Read it as a post" }).click();
  await expectSource(page, "lambda a,b:a+b");
  expect(await page.locator("#language").inputValue()).toBe("python");
  expect(await page.locator("#post-offer").isVisible()).toBe(false);
  await page.locator("#language").selectOption("lua");
  await expectSource(page, program);
  expect(await page.locator("#aside-newest .excerpt").innerText()).toBe("print(1)");
  expect(complaints).toEqual([]);
});
