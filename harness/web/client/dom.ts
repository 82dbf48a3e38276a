export const all = <Found extends Element = HTMLElement>(selector: string, within: ParentNode = document) => [
  ...within.querySelectorAll<Found>(selector),
];

/** For elements that the page is known to have. */
export const byId = <Found extends HTMLElement = HTMLElement>(id: string) =>
  document.getElementById(id) as Found;

/** The site may be served under any path. */
export const siteUrl = (path: string) => new URL(document.documentElement.dataset.root + path, location.href);
