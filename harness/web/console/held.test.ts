import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { night } from "../../testing/admin.ts";
import { lacksBrowser } from "../../testing/browser.ts";
import { golf } from "../../testing/command.ts";
import { openConsole } from "../../testing/console.ts";
import { JOIN_CODE } from "../../testing/server.ts";

test.skipIf(lacksBrowser)(
  "a held submission is read and dropped, and its golfer goes by the name that they chose",
  async () => {
    const extraLanguages = { shell: { extension: "shl", command: ["no-such-shell", "{source}"] } };
    const { root, server } = await night({ "contest.json": { extraLanguages } });
    const { token } = (await server.request("/api/join", { body: { displayName: "李雷", code: JOIN_CODE } }))
      .json;
    const { page, dialog, tab, row, region, press, confirm, said } = await openConsole(server);
    const printed = async (...args) => (await golf(root, args)).stdout;
    expect((await server.submit(token, "add", "js", "(a,b)=>a+b")).json.displayName).toBe("李雷");
    await server.submit(token, "add", "shell", "echo <b>5");
    await server.request("/api/questions", { token, body: { text: "Why?" } });
    expect(await printed("status")).toContain("李雷 (golfer-1), add, shell");

    await press(row("held"), "View");
    await dialog.getByText("echo <b>5").waitFor();
    expect(await dialog.innerText()).toMatch(/李雷.*no-such-shell/s);
    await confirm("Close");
    await press(row("李雷"), "Drop");
    await confirm("Drop", { Reason: "No such shell" });
    await region("Queue").getByText("Nothing is waiting").waitFor();

    for (const name of ["Submissions", "Boards", "Log", "Golfers"]) {
      await tab(name);
      await page.locator("#tabs [aria-current]", { hasText: name }).waitFor();
      await page.getByLabel("Search").fill("李雷");
      expect(await row("李雷").count(), name).toBe({ Submissions: 2, Boards: 2, Log: 1, Golfers: 1 }[name]);
    }

    // Neither half of a form is kept when the other is refused.
    await press(row("李雷"), "Edit");
    await confirm("Save", { "Display name": "Lei", Groups: "students", Id: "ada" });
    await dialog.getByText('The name "ada" is taken').waitFor();
    await confirm("Save", { Groups: "students, Team A", Id: "lei" });
    await dialog.getByText('The group "Team A" must be one word').waitFor();
    expect((await server.request("/api/me", { token })).json).toEqual({
      golfer: "golfer-1",
      displayName: "李雷",
    });
    await confirm("Save", { "Display name": "李雷", Groups: "students, team-a" });
    await said("李雷 is saved");

    await tab("Messages");
    await row("Why?").getByText("李雷").waitFor();
    await tab("Submissions");
    const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Download all as CSV")]);
    expect(readFileSync(await file.path(), "utf8")).toMatch(/,id,name\n.*,lei,.*,李雷\n/);
    expect(await printed("submissions", "--golfer", "李雷")).toContain("李雷 (lei)");
    expect(await printed("board", "--csv")).toMatch(/,lei,.*,李雷\n/);
  },
);
