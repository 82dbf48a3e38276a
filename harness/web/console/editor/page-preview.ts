import { all, siteUrl } from "../../client/dom.ts";
import { html } from "../../html.ts";
import type { PagePreview } from "../replies.ts";

/** The page in a frame, where it runs no script and its links lead nowhere. */
export function framedPage({ path, html: markup, pictures }: PagePreview) {
  const page = new DOMParser().parseFromString(markup, "text/html");
  const inlined = new Map(Object.entries(pictures).map(([each, address]) => [siteUrl(each).href, address]));
  for (const element of all("script, noscript", page)) element.remove();
  for (const link of all("a", page)) link.removeAttribute("href");
  // In a frame, an address would start from the console's own.
  for (const name of ["href", "src"])
    for (const element of all(`[${name}]`, page)) {
      const { href } = new URL(element.getAttribute(name) as string, siteUrl(path));
      element.setAttribute(name, inlined.get(href) ?? href);
    }
  const { theme } = document.documentElement.dataset;
  if (theme) page.documentElement.dataset.theme = theme;
  const whole = `<!doctype html>${page.documentElement.outerHTML}`;
  return html`<iframe class="console-frame" title="The challenge’s page" sandbox="allow-same-origin" srcdoc="${whole}"></iframe>`;
}
