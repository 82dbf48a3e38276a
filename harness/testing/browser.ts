import { chromium } from "playwright-core";
import { onTestFinished } from "vitest";
import { which } from "../sandbox/which.ts";
import { lacksCommand } from "./tools.ts";

export const lacksBrowser = lacksCommand("chromium");

/** Starts Chromium until the test ends. `complaints` collects console errors, policy violations included. */
export async function startBrowser() {
  const browser = await chromium.launch({
    executablePath: which("chromium"),
    args: ["--disable-gpu", "--disable-quic"],
  });
  onTestFinished(() => browser.close());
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

export async function joinAs(page, name, code) {
  await page.getByLabel("Name").fill(name);
  await page.getByLabel("Join code").fill(code);
  await page.keyboard.press("Enter");
}

/** Replaces what is in the editor, key by key. */
export async function typeSource(page, source) {
  await page.locator(".cm-content").click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type(source);
}
