import { chromium } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { once } from "../once.ts";
import { which } from "../sandbox/which.ts";
import { lacksCommand } from "./tools.ts";

/** Chromium without its windows and toolbars, which take two thirds of the time that a page needs. */
const CHROMIUM = "chromium-headless-shell";

export const lacksBrowser = lacksCommand(CHROMIUM);

/** One Chromium serves all the tests of a worker, and Playwright closes it when the worker is ended. */
const launched = once(() =>
  chromium.launch({ executablePath: which(CHROMIUM), args: ["--disable-gpu", "--disable-quic"] }),
);

/** Its pages last until the test ends. `complaints` collects console errors, policy violations included. */
export async function startBrowser() {
  const browser = await launched();
  onTestFinished(() => Promise.all(browser.contexts().map((context) => context.close())));
  const complaints = [];

  /** Each visit has storage of its own, like another person's browser. */
  async function visit(url, options = {}) {
    const page = await browser.newPage(options);
    page.setDefaultTimeout(60_000);
    page.on("pageerror", (error) => complaints.push(error.message));
    page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
    await page.goto(url);
    return page;
  }

  return { visit, complaints };
}

/** On any page that has the header. It does not wait for the outcome. */
export async function joinAs(page, name, code) {
  await page.locator("#account-button").click();
  await page.locator("#join").getByLabel("Name").fill(name);
  await page.getByLabel("Join code").fill(code);
  await page.keyboard.press("Enter");
}

async function selectSource(page) {
  await page.locator(".cm-content").click();
  await page.keyboard.press("ControlOrMeta+a");
}

/** Replaces what is in the editor, in one edit. */
export async function typeSource(page, source) {
  await selectSource(page);
  await page.keyboard.insertText(source);
}

/** The same, with a press of each key, which is much slower. */
export async function typeKeys(page, source) {
  await selectSource(page);
  await page.keyboard.type(source);
}

export async function signIn(page, token) {
  await page.locator("#account-button").click();
  if (!(await page.locator("#join-token").isVisible()))
    await page.getByText("I have a token", { exact: true }).click();
  await page.locator("#join-token").fill(token);
  await page.keyboard.press("Enter");
  await page.locator("#account-button.joined").waitFor();
}

/** `tab` is Submissions, Messages or Tokens. It gives the dialog. */
export async function openAccount(page, tab) {
  const dialog = page.getByRole("dialog");
  if (!(await dialog.isVisible())) await page.locator("#account-button.joined").click();
  await dialog.getByRole("button", { name: tab, exact: true }).click();
  return dialog;
}

export async function signOut(page) {
  await (await openAccount(page, "Tokens")).getByRole("button", { name: "Sign out" }).click();
  await page.locator("#leave-confirm").click();
  await page.locator("#account-button:not(.joined)").waitFor();
}

/** It runs in the page. */
export function editorText() {
  const { shadowRoot } = document.getElementById("editor");
  if (shadowRoot.querySelector(".cm-placeholder")) return "";
  return [...shadowRoot.querySelectorAll(".cm-line")].map((line) => line.textContent).join("\n");
}

/** Waits until the editor holds this text. */
export const expectSource = (page, source) => expect.poll(() => page.evaluate(editorText)).toBe(source);

export const uploadFile = (page, name, content) =>
  page.locator("#file").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });

/** Another tab of the same browser. */
export async function openBeside(page, url = page.url()) {
  const [tab] = await Promise.all([page.waitForEvent("popup"), page.evaluate(() => void open())]);
  tab.setDefaultTimeout(60_000);
  await tab.goto(url);
  return tab;
}
