import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { night } from "../../testing/admin.ts";
import { lacksBrowser } from "../../testing/browser.ts";
import { openConsole } from "../../testing/console.ts";
import { readJson, writeFiles } from "../../testing/contest.ts";
import { eventually } from "../../testing/server.ts";
import { lacksSandbox } from "../../testing/tools.ts";

test.skipIf(lacksBrowser || lacksSandbox)(
  "the organiser writes, verifies, publishes and mends a challenge",
  async () => {
    const { root, server, ada } = await night();
    const { page, dialog, tab, row, press, confirm, forecast } = await openConsole(server);
    const field = (name) => page.getByLabel(name, { exact: true });
    const saved = () => page.locator(".console-toolbar").getByText("Saved", { exact: true }).waitFor();
    const onDisk = (name) => readFileSync(join(root, "challenges/most", name), "utf8");

    await press(page, "Write a challenge");
    await dialog.getByLabel("Language").selectOption("javascript");
    await confirm("Make the draft", { Title: "Most", "Id,": "most" });
    await field("spec.md").fill("Give the **larger**. <img src=x>");
    await page.locator("#spec-preview strong").getByText("larger").waitFor();
    await page.getByLabel("Parameters").fill("a: int\nb: int");
    await tab("Overview");
    await row("not saved").getByRole("link", { name: "Edit" }).click();
    await press(page, "Save");
    await page
      .locator(".notice", { hasText: /cases.json:2:\d+: case 1: "input" must be a list of 2/ })
      .waitFor();

    await page.getByText("Edit the cases as text").click();
    await field("cases.json").fill(
      '[{"input": [1, 2], "expected": 2, "note": "small"}, {"input": [9, 4]}, {"input": [5, 5]}]',
    );
    await field("reference.js").fill("function solve(a, b) { return Math.max(a, b); }");
    await field("generate.js").fill("function generate(seed, size) { return [seed % 97, seed % 89]; }");
    await field("spec.md").fill("Give the larger.");
    writeFiles(root, { "challenges/most/spec.md": "Written on disk." });
    await press(page, "Save");
    await dialog.getByText("spec.md has been changed since you loaded it").waitFor();
    await confirm("Close");
    expect([onDisk("spec.md"), await field("spec.md").inputValue()]).toEqual([
      "Written on disk.",
      "Give the larger.",
    ]);
    expect(onDisk("reference.js")).toContain("digit");
    await press(page, "Compare");
    await dialog.getByText("disk.").first().waitFor();
    await confirm("Go on");
    await press(page, "Save");
    await saved();

    await press(row("[1,2]"), "Edit");
    await confirm("Save the case", { "Input:": "[1, 3]" });
    await dialog.getByText(/gives 3/).waitFor();
    await confirm("Save the case", { Expected: "3" });
    await row("[1,3]").waitFor();
    await press(row("[5,5]"), "Remove");
    await confirm("Remove");
    await row("[5,5]").waitFor({ state: "detached" });
    expect(readJson(root, "challenges/most/cases.json")).toEqual([
      { input: [1, 3], expected: 3, note: "small" },
      { input: [9, 4] },
    ]);

    await press(page, "Verify");
    await dialog.getByText("It passes.").waitFor();
    await confirm("Close");
    await press(page, "Preview");
    await page.frameLocator("iframe").getByText("Give the larger.").waitFor();
    await confirm("Close");
    expect((await server.request("/challenges/most/")).text).not.toContain("larger");
    await press(page, "Publish");
    await confirm("Publish");
    await eventually(async () => (await server.request("/challenges/most/")).text.includes("larger"));

    await server.submit(ada, "most", "js", "(a,b)=>a>b?a:b");
    await field("reference.js").fill("function solve(a, b) { return a === b ? 0 : Math.max(a, b); }");
    await press(page, "Save");
    expect(await forecast()).toContain("Most: 1 of 1 entry will fail");
    await confirm("Cancel");
    await press(page, "Discard");
    await confirm("Discard");
    await saved();

    writeFiles(root, { "challenges/most/hidden.json": '[\n{"input": [1, 2]\n' });
    await tab("Overview");
    await page.locator(".notice", { hasText: "challenges/most/hidden.json:3" }).getByText("Mend it").click();
    await page.getByText("Edit the cases as text").click();
    await field("hidden.json").fill('[{"input": [7, 8]}]');
    await press(page, "Save");
    await forecast();
    await confirm("Save");
    await row("[7,8]").getByText("hidden").waitFor();
  },
);
