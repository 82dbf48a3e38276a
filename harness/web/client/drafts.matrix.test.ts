import { test } from "vitest";
import { makeContest } from "../../testing/contest.ts";
import { startServer } from "../../testing/server.ts";
import { BROWSER_COMMAND, startTab } from "../../testing/tabs.ts";
import { lacksCommand } from "../../testing/tools.ts";

async function keptUnderBack({ page, pick, typeSource, expectSource, until }, { url }) {
  await pick("python");
  await typeSource("python draft");
  for (const id of ["reverse", "add"]) await page.goto(`${url}/challenges/${id}/index.html`);
  await pick("ruby");
  await typeSource("ruby draft");
  for (const id of ["reverse", "add"]) {
    await page.evaluate(() => setTimeout(() => history.back()));
    await until(
      () => document.readyState === "complete" && document.getElementById("play").dataset.challenge,
      id,
    );
  }
  // A page that comes out of the browser's cache still has its own language.
  const shown = await page.$eval("#language", ({ value }) => value);
  await expectSource(`${shown} draft`);
  await typeSource(`${shown} draft!`);
  for (const language of ["python", "ruby"]) {
    await pick(language);
    await expectSource(`${language} draft${language === shown ? "!" : ""}`);
  }
}

async function takenUpFromAnotherTab({ page, beside, click, typeSource, expectSource }) {
  await typeSource("old");
  const second = await beside();
  await second.expectSource("old");
  await second.typeSource("newer");
  await second.page.close();
  await page.bringToFront();
  await click("#editor >>> .cm-content");
  await page.keyboard.press("End");
  await page.keyboard.type("!");
  await page.reload();
  await expectSource("newer!");
}

async function carriedToANewLanguage({ page, pick, typeSource, expectSource }) {
  await typeSource("carried");
  for (const language of ["perl", "php"]) {
    await pick(language);
    await expectSource("carried");
  }
  await page.reload();
  await expectSource("carried");
  await typeSource("php draft");
  for (const [language, source] of [
    ["perl", "carried"],
    ["php", "php draft"],
    ["perl", "carried"],
  ]) {
    await pick(language);
    await expectSource(source);
  }
}

async function ownedByAGolfer({ page, click, until, pressWithControl, typeSource, expectSource }, server) {
  const tokens = { ada: await server.join("ada"), bob: await server.join("bob") };
  const expectPlayer = (name) => until(() => document.getElementById("account-button").textContent, name);
  async function signIn(name) {
    await page.type("#join-token", `${tokens[name]}\n`);
    await expectPlayer(name);
  }
  async function signOut() {
    for (const selector of [
      "#account-button",
      "#account [data-account-tab=tokens]",
      "#leave",
      "#leave-confirm",
    ])
      await click(selector);
    await expectPlayer("Join");
  }

  await typeSource("before joining");
  await click("#join summary");
  await signIn("ada");
  await expectSource("before joining");
  await typeSource("secret");
  await signOut();
  await expectSource("");
  await signIn("bob");
  await pressWithControl("z");
  await expectSource("");
  await typeSource("secret");
  // As when the token has been revoked, which removes nothing.
  await page.evaluate(() => localStorage.removeItem("golf:/:session"));
  await page.reload();
  await expectSource("");

  await typeSource("as a visitor");
  await click("#join summary");
  await signIn("bob");
  await expectSource("as a visitor");
  await click("[data-restore]");
  await expectSource("secret");
}

test.skipIf(lacksCommand(BROWSER_COMMAND))(
  `no draft is lost, or shown to another golfer, in ${BROWSER_COMMAND}`,
  async () => {
    const server = await startServer(makeContest());
    const tab = await startTab(BROWSER_COMMAND, `${server.url}/challenges/add/index.html`);
    for (const scenario of [takenUpFromAnotherTab, carriedToANewLanguage, ownedByAGolfer, keptUnderBack]) {
      await scenario(tab, server);
      await tab.page.evaluate(() => localStorage.clear());
      await tab.page.reload();
    }
  },
);
