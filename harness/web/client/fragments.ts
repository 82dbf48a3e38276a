import { all } from "./dom.ts";

const FOCUSABLE = "a, input, [tabindex]";

const markupOf = (page: Document) =>
  new Map(all("[data-live]", page).map((part) => [part.dataset.live, part.innerHTML]));

const likenessOf = (element: Element) =>
  ["href", "name", "value"].map((name) => element.getAttribute(name)).join();

/** Replaces a fragment's content, and moves the focus to the same control in the new one. */
function swap(fragment: HTMLElement, markup: string): void {
  const focused = document.activeElement;
  const twins = () =>
    all(FOCUSABLE, fragment).filter((each) => focused && likenessOf(each) === likenessOf(focused));
  const place = twins().indexOf(focused as HTMLElement);
  fragment.innerHTML = markup;
  twins()[place]?.focus({ preventScroll: true });
}

/** Call it before scripts touch the page. It gives a function that brings in the changes of a newer copy. */
export function trackFragments(): (page: Document) => void {
  let shown = markupOf(document);
  return (page) => {
    const fresh = markupOf(page);
    if (Boolean(page.getElementById("play")) !== Boolean(document.getElementById("play")))
      return location.reload();
    for (const fragment of all("[data-live]")) {
      const markup = fresh.get(fragment.dataset.live);
      if (markup !== undefined && markup !== shown.get(fragment.dataset.live)) swap(fragment, markup);
    }
    shown = fresh;
  };
}
