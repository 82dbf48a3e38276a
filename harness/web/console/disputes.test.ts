import { expect, test } from "vitest";
import { night } from "../../testing/admin.ts";
import { lacksBrowser } from "../../testing/browser.ts";
import { openConsole } from "../../testing/console.ts";
import { doubleFiles } from "../../testing/doubling.ts";
import { eventually } from "../../testing/server.ts";

test.skipIf(lacksBrowser)("the organiser sees why an input waits, and overrules the entries", async () => {
  const { server, admin, ada } = await night(doubleFiles({ bug: 77 }));
  await server.submit(ada, "double", "js", "n=>n*2");
  await server.submit(await server.join("bob"), "double", "js", "n=>n+n");
  await server.request("/api/refutations", { token: ada, body: { challenge: "double", input: "[77]" } });
  const count = async () => (await server.scoreboard()).challenges.double.entries.length;

  const { tab, row, press, dialog, confirm, forecast } = await openConsole(server);
  await tab("Refutations");
  const waiting = row("2 of 2 entries give 154, but the reference gives 0");
  expect(await waiting.locator(".console-comparison").innerText()).toMatch(
    /reference’s answer\s+0\s+the entries’ answer\s+154/i,
  );
  await press(waiting, "Approve");
  await dialog.getByText("Is the reference right on this input?").waitFor();
  expect(await forecast()).toContain("2 of 2 entries will fail");
  expect(await count()).toBe(2);
  await confirm("Approve");
  await eventually(async () => (await count()) === 0);

  const removed = await admin("remove-case", { challenge: "double", input: "[77]" });
  expect(removed.json).toMatchObject({ refutations: 1 });
  await eventually(async () => (await count()) === 2);
  expect((await admin("drop", { id: "none", reason: "None" })).status).toBe(400);
});
