import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { night } from "../../testing/admin.ts";
import { lacksBrowser } from "../../testing/browser.ts";
import { openConsole } from "../../testing/console.ts";
import { sumFiles } from "../../testing/contest.ts";

test.skipIf(lacksBrowser)(
  "the organiser adds a hidden case, reads what it refutes, rules, and downloads",
  async () => {
    const { server, ada } = await night(sumFiles());
    const { page, dialog, tab, row, press, confirm, forecast, said } = await openConsole(server);
    await server.submit(ada, "sum", "js", "(a,b)=>a+b%1e4//<img src=x>\t");
    await server.submit(await server.join("bob"), "sum", "js", "(a,b)=>a+b");

    await press(row("sum"), "Add a case");
    await confirm("Add the case", { "Input:": '[5, "x"]' });
    await dialog.getByRole("alert").getByText(/^b /).waitFor();
    await confirm("Add the case", { "Input:": "[5, 7373737]" });
    expect(await forecast()).toContain("sum: 1 of 2 entries will fail: ada in JavaScript.");
    expect((await server.scoreboard()).golfers).toHaveLength(2);
    await confirm("Add the case");
    await said("whose answer is 7373742");

    await tab("Submissions");
    await row("ada").getByText("wrong").waitFor();
    await press(row("ada"), "View");
    expect(await dialog.innerText()).toMatch(
      /<img src=x>\\t.*hidden case\s+5,7373737\s+expected\s+7373742/is,
    );
    await dialog.locator(".expected del").first().waitFor();
    expect(await dialog.locator(".actual pre").innerText()).toBe("3742");
    await page.keyboard.press("Escape");

    await press(row("bob"), "Disqualify");
    await confirm("Disqualify", { Reason: "=copied" });
    expect(await forecast()).toContain("1 of 1 entry will take no rank (disqualified): bob");
    await confirm("Disqualify");
    await row("bob").getByText("disqualified: =copied").waitFor();
    expect((await server.scoreboard()).golfers).toEqual([]);
    await press(row("bob"), "Reinstate");
    await said("back in play");

    const download = async (name) => {
      const [file] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
      return readFileSync(await file.path(), "utf8");
    };
    await page.getByLabel("Search").fill("bob pass");
    expect(await row("sum").count()).toBe(1);
    expect(await download("Download all as CSV")).toMatch(/Z,sum,ada,javascript,,28,28,wrong,.*Z,sum,bob,/s);
    await tab("Boards");
    expect(await download("Download as CSV")).toMatch(/\n1,bob,,,1000,1,\S+Z\n$/);
  },
);
