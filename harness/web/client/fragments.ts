// Brings an open page up to date with a newer copy of itself, and then dispatches `golf:updated` on the document.
//
// A part is an element with a `data-live` name. It takes the attributes and the content that the server has changed, so what
// a script did to it lasts until then. Parts may be nested. Whatever comes and goes stands inside a part that is always there.
// A field inside a part stays the same element, and so keeps its value and its listeners, even if it is away for a while.
import { all } from "./dom.ts";

const LASTING = "[data-live], [data-live] :is(input[id], input[type=search], select[id], textarea[id])";
const FOCUSABLE = "a, button, input, summary, [tabindex]";

/** The page's parts and fields, each with the server's last copy of it. */
const lasting = new Map<string, { element: HTMLElement; served: Element }>();

const keyOf = (element: HTMLElement) =>
  element.dataset.live ?? `#${element.id || element.getAttribute("name")}`;

const controlKey = (element: Element) =>
  ["id", "href", "name", "value"].map((name) => element.getAttribute(name)).join();

function track(element: HTMLElement): void {
  lasting.set(keyOf(element), { element, served: element.cloneNode(true) as Element });
}

function takeAttributes(element: Element, served: Element, fresh: Element): void {
  for (const name of new Set([...served.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (value === served.getAttribute(name)) continue;
    if (value === null) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
}

/** Gives a function that puts back what the reader has focused, unfolded or chosen in an element. */
function noteReaderState(element: HTMLElement): () => void {
  const focused = document.activeElement as HTMLElement;
  const wasInside = element.contains(focused);
  const sameControls = () =>
    all(FOCUSABLE, element).filter((each) => controlKey(each) === controlKey(focused));
  const place = wasInside ? sameControls().indexOf(focused) : -1;
  const unfolded = all<HTMLDetailsElement>("details", element).map(({ open }) => open);
  const chosen = element instanceof HTMLSelectElement ? element.value : undefined;
  return () => {
    for (const [index, details] of all<HTMLDetailsElement>("details", element).entries())
      details.open = unfolded[index] ?? details.open;
    for (const option of all<HTMLOptionElement>("option", element))
      if (option.value === chosen) option.selected = true;
    if (wasInside) (focused.isConnected ? focused : sameControls()[place])?.focus({ preventScroll: true });
  };
}

function takeContent(element: HTMLElement, fresh: Element): void {
  const restore = noteReaderState(element);
  element.innerHTML = fresh.innerHTML;
  for (const copy of all(LASTING, element)) {
    const known = lasting.get(keyOf(copy));
    if (!known) track(copy);
    // A copy is no longer here if the part around it has been put back.
    else if (element.contains(copy)) copy.replaceWith(known.element);
  }
  restore();
}

/** Call it before any script changes the page. */
export function trackFragments(): void {
  for (const element of all(LASTING)) track(element);
}

/** A part that the newer copy lacks stays as it is, so an editor outlasts the mending of its challenge. */
export function updateFragments(page: Document): void {
  for (const fresh of all(LASTING, page)) {
    const known = lasting.get(keyOf(fresh));
    // A part with no place here belongs to another kind of page, which has scripts of its own.
    if (!known) {
      location.reload();
      return;
    }
    takeAttributes(known.element, known.served, fresh);
    if (fresh.innerHTML !== known.served.innerHTML) takeContent(known.element, fresh);
    known.served = fresh;
  }
  document.dispatchEvent(new Event("golf:updated"));
}
