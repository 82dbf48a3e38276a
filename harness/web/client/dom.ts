import type { Html } from "../html.ts";

export const all = <Found extends Element = HTMLElement>(selector: string, within: ParentNode = document) => [
  ...within.querySelectorAll<Found>(selector),
];

/** For elements that the page is known to have. */
export const byId = <Found extends HTMLElement = HTMLElement>(id: string) =>
  document.getElementById(id) as Found;

/** The site may be served under any path. */
export const siteUrl = (path: string) => new URL(document.documentElement.dataset.root + path, location.href);

/** The second half of a double click may land on a button that the first has brought there. */
export const isSecondClick = ({ detail }: MouseEvent) => detail > 1;

const markups = new WeakMap<Element, string>();

/** Whether it differs from what was last set. The same is not set again, which would take the focus from a button. */
export function setMarkup(element: Element, content: Html | ""): boolean {
  if (markups.get(element) === String(content)) return false;
  markups.set(element, String(content));
  element.innerHTML = content;
  return true;
}
