// Tabs that work alike in Chromium and in Debian's Firefox, which Playwright cannot drive.
import { launch } from "puppeteer-core";
import { expect, inject, onTestFinished } from "vitest";
import { which } from "../sandbox/which.ts";
import { editorText } from "./browser.ts";

const PATIENCE_MS = 60_000;

/** As with languages, `npm test` has one browser in depth and the matrix has the other. */
export const BROWSER_COMMAND = inject("suite") === "main" ? "chromium" : "firefox-esr";

/** Without its cache of pages, Chromium answers Back by loading a page again and putting back its fields. */
const CHROMIUM_ARGS = ["--no-sandbox", "--disable-gpu", "--disable-quic", "--disable-back-forward-cache"];

async function openTab(browser, url) {
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  await page.goto(url);
  const click = (selector) => page.locator(selector).click();
  /** Waits until `read`, run in the page, gives `value`. */
  const until = (read, value) => expect.poll(() => page.evaluate(read)).toBe(value);

  async function pressWithControl(key) {
    await page.keyboard.down("Control");
    await page.keyboard.press(key);
    await page.keyboard.up("Control");
  }

  return {
    page,
    click,
    until,
    pressWithControl,
    beside: () => openTab(browser, page.url()),
    pick: (language) => page.select("#language", language),
    expectSource: (source) => until(editorText, source),
    async typeSource(source) {
      await click("#editor >>> .cm-content");
      await pressWithControl("a");
      await page.keyboard.type(source);
    },
  };
}

/** Starts the browser until the test ends, and gives its first tab. */
export async function startTab(command, url) {
  const kind = command === "chromium" ? { args: CHROMIUM_ARGS } : { browser: "firefox" as const };
  const browser = await launch({
    ...kind,
    executablePath: which(command),
    timeout: 2 * PATIENCE_MS,
    defaultViewport: { width: 1280, height: 1000 },
  });
  onTestFinished(() => browser.close());
  return openTab(browser, url);
}
