import { expect, test } from "vitest";
import { night } from "../../testing/admin.ts";
import { lacksBrowser } from "../../testing/browser.ts";
import { golf } from "../../testing/command.ts";
import { openConsole, signInLinkOf } from "../../testing/console.ts";
import { JOIN_CODE } from "../../testing/server.ts";

test.skipIf(lacksBrowser)(
  "the link signs in, nothing else does, and the console says when the server is gone",
  async () => {
    const { root, server, ada } = await night();
    const { page, region, visit, complaints } = await openConsole(server);
    await region("Joining").getByText(JOIN_CODE).waitFor();
    expect(page.url()).toBe(`${server.url}/console.html`);
    await page.reload();
    await region("Workers").getByText("this machine").waitFor();
    expect(complaints).toEqual([]);

    const stranger = await visit(`${server.url}/console.html#token=${ada}`);
    await stranger.getByText("That token is not the organiser’s").waitFor();
    expect(await stranger.content()).not.toContain(JOIN_CODE);

    const [other] = await Promise.all([
      page.waitForEvent("popup"),
      page.evaluate(() => void open(location.href)),
    ]);
    await other.getByText(JOIN_CODE).waitFor();
    await other.getByRole("button", { name: "Sign out" }).click();
    await page.getByLabel("Token").waitFor();
    expect(await page.content()).not.toContain(JOIN_CODE);
    await page.goto(await signInLinkOf(server));
    await other.getByText(JOIN_CODE).waitFor();

    await other.close();
    await golf(root, ["token", "--organiser", "--revoke"]);
    await page.getByText("That token is not the organiser’s").waitFor();
    expect(await page.content()).not.toContain(JOIN_CODE);
    await page.getByLabel("Token").fill((await golf(root, ["token", "--organiser"])).stdout);
    await page.keyboard.press("Enter");
    await region("Joining").waitFor();
    await server.stop();
    await page.getByText("The server cannot be reached").waitFor();
  },
);
