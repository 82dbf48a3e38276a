import { expect, test } from "vitest";
import { FUTURE, night } from "../../testing/admin.ts";
import { lacksBrowser } from "../../testing/browser.ts";
import { openConsole } from "../../testing/console.ts";
import { readJson, writeFiles } from "../../testing/contest.ts";

test.skipIf(lacksBrowser)(
  "the organiser sets a contest up and opens it, and is told of each secret",
  async () => {
    const { root, server, ada } = await night({ "contest.json": { opens: "later", finalCases: 0 } });
    const { page, dialog, tab, row, region, press, confirm, forecast, said } = await openConsole(server);
    const settings = () => readJson(root, "contest.json");

    await press(page, "Settings");
    await dialog.getByLabel("Title").fill("Mine");
    writeFiles(root, { "contest.json": { ...settings(), title: "Theirs" } });
    await confirm("Save");
    await dialog.getByText("have been changed in contest.json").waitFor();
    expect([await dialog.getByLabel("Title").inputValue(), settings().title]).toEqual(["Mine", "Theirs"]);
    await confirm("Cancel");

    await press(page, "Settings");
    await dialog.getByLabel("Allow every language").uncheck();
    await dialog.locator("[value=javascript]").check();
    await dialog.getByLabel("Opens", { exact: false }).first().selectOption("at");
    await confirm("Save", {
      Title: "Golf night",
      "Opening,": "2999-02-01T10:00",
      "Close,": "2999-01-15T10:00",
    });
    await dialog.getByText('"closes" must come after "opens"').waitFor();
    expect(settings().title).toBe("Theirs");
    await dialog.locator("[name=opening]").selectOption("later");
    await confirm("Save");
    await said("settings are saved");
    expect(settings()).toMatchObject({
      title: "Golf night",
      opens: "later",
      languages: ["javascript"],
      finalCases: 0,
    });
    expect(settings().closes).toMatch(/^2999-01-1/);

    await press(page, "Add from golf’s own");
    for (const id of ["fizz-buzz", "rover"]) await dialog.locator(`[value=${id}]`).check();
    await confirm("Add as drafts");
    await row("rover").getByText("draft").waitFor();
    await press(page, "Open now");
    expect(await forecast()).toMatch(/Everyone will see Add\b.*fizz-buzz is a draft/is);
    await confirm("Open now");
    await said("is open");
    expect(Object.keys((await server.scoreboard()).challenges)).toEqual(["add", "reverse"]);

    await tab("Messages");
    await press(page, "Announce");
    await dialog.getByLabel("About").selectOption("rover");
    await confirm("Announce", { Message: "North is up" });
    expect(await forecast()).toContain("rover is a draft. Nobody sees this");
    await confirm("Announce");
    await row("North is up").getByText("unseen").waitFor();

    await tab("Overview");
    await server.submit(ada, "add", "js", "(a,b)=>a+b");
    await press(page, "Settings");
    await dialog.getByLabel("Sources").selectOption("public");
    await confirm("Save");
    expect(await forecast()).toContain("Every source becomes public");
    await confirm("Cancel");
    expect(await dialog.getByLabel("Sources").inputValue()).toBe("public");
    await confirm("Cancel");

    // The second click would land on Unfreeze.
    await page.getByRole("button", { name: "Freeze" }).dblclick({ delay: 150 });
    await said("frozen");
    const reverse = readJson(root, "challenges/reverse/challenge.json");
    writeFiles(root, { "challenges/reverse/challenge.json": { ...reverse, closes: FUTURE } });
    await press(region("Time"), "Close now");
    expect(await forecast()).not.toContain("becomes public");
    await confirm("Close now");
    await press(page, "Unfreeze");
    expect(await forecast()).toMatch(/Every source becomes public.*secret seed/s);
    await confirm("Unfreeze");
    await said("are live");
    await press(row("rover"), "Publish");
    expect(await forecast()).toMatch(
      /Every source becomes public, and so does the reference.*Nobody can enter/s,
    );
    await confirm("Cancel");
    await press(region("Time"), "Extend");
    await confirm("Extend");
    expect(await forecast()).toContain("reverse stays closed");
    await confirm("Cancel");
    await confirm("Cancel");
    await tab("Log");
    await row("unfreeze").waitFor();
    expect(await row(/^\s*freeze/).count()).toBe(1);
    expect(settings().sources).toBeUndefined();
  },
);
