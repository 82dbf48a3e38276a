import { expect, test } from "vitest";
import { night } from "../../testing/admin.ts";
import { expectSource, lacksBrowser, signIn, startBrowser, typeSource } from "../../testing/browser.ts";

test.skipIf(lacksBrowser)("one outbox delivers from every page, and shows what is unsent", async () => {
  const { server, ada } = await night();
  const add = `${server.url}/challenges/add/index.html`;
  const page = await (await startBrowser()).visit(add);
  const [outbox, result] = [page.locator("#outbox"), page.locator("#result")];
  await signIn(page, ada);

  // The first try is never answered, the second meets a hotel's login page, and the rest fail.
  let tries = 0;
  await page.route("**/api/submissions", (route) => {
    if (++tries === 2) return route.fulfill({ contentType: "text/html", body: "<h1>Log in</h1>" });
    return tries > 2 && route.abort();
  });
  await typeSource(page, "(a,b)=>a+b");
  await page.locator("#submit").dblclick();
  expect(await result.innerText()).toBe("Sending…");
  await expect.poll(() => tries, { timeout: 30_000 }).toBeGreaterThan(2);
  expect(await result.innerText()).toMatch(/^Sending… The server cannot be reached/);

  await page.goto(server.url);
  expect(await outbox.innerText()).toMatch(/^Unsent\s+Add.*JavaScript.*Sending…/is);
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await outbox.getByText("Pass", { exact: true }).waitFor();
  expect((await server.scoreboard()).challenges.add.entries).toMatchObject([{ golfer: "ada", bytes: 10 }]);
  await outbox.getByRole("link").click();
  await result.getByText("ada has rank 1").waitFor();
  expect(await outbox.isVisible()).toBe(false);

  await page.route("**/api/submissions", (route) => route.abort());
  await typeSource(page, "(x,y)=>x+y+0");
  await page.locator("#submit").click();
  await result.getByText("The server cannot be reached").waitFor();
  await page.goto(`${server.url}/projector.html`);
  const sent = async () => (await server.request("/api/me/submissions", { token: ada })).json.length;
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await expect.poll(sent).toBe(2);

  // These two are as the second release stored them.
  await page.goto(server.url);
  await page.evaluate(() => {
    for (const [key, source, flags] of [
      ["1", "a=>b=>a+b"],
      ["2", "refused", "\n"],
    ]) {
      const body = { challenge: "add", language: "javascript", sourceBase64: btoa(source), flags };
      localStorage[`golf:/:golfer:ada:sending:add:${key}`] = JSON.stringify({
        route: "submissions",
        body,
        isInDoubt: true,
      });
    }
  });
  await page.reload();
  await outbox.getByText("9 bytes.").waitFor();
  await outbox
    .locator("article", { hasText: "Not accepted" })
    .getByRole("button", { name: "Dismiss" })
    .click();
  await page.goto(add);
  await page.getByRole("button", { name: "Bring it back" }).click();
  await expectSource(page, "refused");
});
