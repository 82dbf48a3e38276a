import { expect, test } from "vitest";
import { FUTURE, night } from "../../testing/admin.ts";
import { lacksBrowser } from "../../testing/browser.ts";
import { openConsole } from "../../testing/console.ts";
import { readJson, sumFiles, writeFiles } from "../../testing/contest.ts";
import { eventually } from "../../testing/server.ts";

test.skipIf(lacksBrowser)(
  "the organiser mends a file, publishes, freezes, stops joining, extends and closes",
  async () => {
    const { root, server, ada } = await night(sumFiles({ draft: true }));
    const { page, dialog, tab, row, region, press, confirm, said, complaints } = await openConsole(server);
    const status = async () => (await server.request("/api/status")).json;

    writeFiles(root, { "contest.json": "{ typo" });
    await page.locator(".notice", { hasText: "contest.json" }).first().waitFor();
    writeFiles(root, { "contest.json": { closes: FUTURE } });
    await page.locator(".notice").first().waitFor({ state: "detached" });

    await press(row("draft"), "Publish");
    await confirm("Publish");
    await said("no longer a draft");
    await press(page, "Freeze");
    await said("frozen");
    await server.submit(ada, "sum", "js", "(a,b)=>a+b");
    await tab("Boards");
    await region("Standings").getByText("ada").waitFor();
    expect((await server.scoreboard()).golfers).toEqual([]);

    await tab("Overview");
    await press(page, "Unfreeze");
    await confirm("Unfreeze");
    await press(page, "Close joining");
    await said("Joining is closed");
    await press(region("Time"), "Extend");
    await confirm("Extend", { Minutes: "30" });
    await said("The close has moved");
    expect(readJson(root, "contest.json")).toEqual({ closes: "2999-01-01T00:30:00.000Z", joining: false });

    await press(region("Time"), "Close now");
    await dialog.waitFor();
    // Enter alone must not do what cannot be undone.
    await page.keyboard.press("Enter");
    await dialog.waitFor({ state: "hidden" });
    expect(await status()).toMatchObject({ phase: "open" });
    await press(region("Time"), "Close now");
    await confirm("Close now");
    await said("The contest is closed");
    await eventually(async () => (await status()).phase === "final");
    expect(await status()).toMatchObject({ frozen: false });
    await tab("Log");
    await row("unfreeze").getByText("console").waitFor();
    expect(complaints).toEqual([]);
  },
);
