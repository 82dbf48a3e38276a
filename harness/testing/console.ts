import { startBrowser } from "./browser.ts";
import { eventually } from "./server.ts";

export const signInLinkOf = async (server) =>
  (await eventually(() => /Console.*: (\S+)\n/.exec(server.output.stdout)))[1];

/** Ways to use a console that is open in `page`. */
export function consoleIn(page) {
  // The one on top, since that of a dry run opens over a form.
  const dialog = page.locator("dialog[open]").last();
  const button = (within, name) => within.getByRole("button", { name, exact: true });
  return {
    page,
    dialog,
    tab: (name) => page.locator("#tabs a", { hasText: name }).click(),
    row: (text) => page.locator("#content :is(tr, li)", { hasText: text }),
    region: (name) => page.getByRole("region", { name, exact: true }),
    press: (within, name) => button(within, name).click(),
    /** Fills in the dialog's fields, by label, and presses its button. */
    async confirm(name, fields = {}) {
      for (const [label, value] of Object.entries(fields)) await dialog.getByLabel(label).fill(value);
      await button(dialog, name).click();
    },
    /** Waits for the dry run, and gives what it says will happen. */
    async forecast() {
      await page.locator("#go-ahead:enabled").waitFor();
      return page.locator("#effects").innerText();
    },
    /** Waits until the console says that this is done. */
    said: (text) => page.locator("#done", { hasText: text }).waitFor(),
  };
}

/** Opens the link that the server printed. */
export async function openConsole(server) {
  const browser = await startBrowser();
  return { ...browser, ...consoleIn(await browser.visit(await signInLinkOf(server))) };
}
