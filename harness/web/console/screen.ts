import { messageOf } from "../../errors.ts";
import { all, byId } from "../client/dom.ts";
import { type Content, html } from "../html.ts";
import { closeDialog } from "./dialog.ts";
import { heading, tabLinks } from "./heading.ts";
import { learnNames } from "./names.ts";
import { presentToken, read, SignedOut, setToken } from "./requests.ts";
import { TABS } from "./tabs/index.ts";
import { overviewTab } from "./tabs/overview.ts";
import { searchFor } from "./tabs/tab.ts";

const REFRESH_MS = 2000;
/** The server spends at most this share of its time on the console, however large the contest. */
const LOAD_SHARE = 0.2;
const MAX_REFRESH_MS = 15_000;

const drawn = new WeakMap<Element, string>();

/** Leaves a part that has not changed alone, and keeps the focus in one that has. */
function put(part: HTMLElement, content: Content): void {
  const markup = html`${content}`.toString();
  if (drawn.get(part) === markup) return;
  drawn.set(part, markup);
  const keyOf = (control: Element | null) =>
    ["href", "data-action", "data-given"].map((name) => control?.getAttribute(name)).join();
  const focused = part.contains(document.activeElement) && keyOf(document.activeElement);
  part.innerHTML = markup;
  if (focused)
    all("a, button", part)
      .find((control) => keyOf(control) === focused)
      ?.focus({ preventScroll: true });
}

function putParts(parts: Content[]): void {
  const content = byId("content");
  while (content.children.length > parts.length) content.lastElementChild?.remove();
  while (content.children.length < parts.length) content.append(document.createElement("div"));
  for (const [at, part] of parts.entries()) put(content.children[at] as HTMLElement, part);
}

/** Keeps the page in step with the server and with the address. */
export class Screen {
  /** Draws again from what was last fetched, as for a new search. */
  redraw = () => {};
  /** Hands what is typed in a tab to that tab. */
  onInput = (_field: HTMLInputElement) => {};
  private latest = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  async refresh(): Promise<void> {
    const turn = ++this.latest;
    clearTimeout(this.timer);
    if (presentToken() === undefined) return this.signOut();
    const start = performance.now();
    const outcome = await this.load().then(
      (draw) => ({ draw }),
      (error: unknown) => ({ error }),
    );
    if (turn !== this.latest) return;
    if ("error" in outcome && outcome.error instanceof SignedOut)
      return this.signOut("That token is not the organiser’s, or it has been ended.");
    byId("trouble").textContent = "error" in outcome ? messageOf(outcome.error) : "";
    if ("draw" in outcome) {
      this.redraw = outcome.draw;
      this.showConsole(true);
      this.redraw();
    }
    const pause = Math.min(Math.max(REFRESH_MS, (performance.now() - start) / LOAD_SHARE), MAX_REFRESH_MS);
    this.timer = setTimeout(() => this.refresh(), document.hidden ? MAX_REFRESH_MS : pause);
  }

  /** Leaves nothing secret in the page. */
  signOut(reason = ""): void {
    this.latest++;
    clearTimeout(this.timer);
    setToken(undefined);
    this.redraw = () => {};
    byId<HTMLDialogElement>("dry-run").close();
    closeDialog();
    putParts([]);
    for (const id of ["heading", "tabs"]) put(byId(id), "");
    byId("done").replaceChildren();
    this.showConsole(false);
    document.title = "Console";
    byId("trouble").textContent = "";
    byId("refusal").textContent = reason;
  }

  private showConsole(isShown: boolean): void {
    for (const id of ["console", "sign-out"]) byId(id).hidden = !isShown;
    byId("sign-in").hidden = isShown;
  }

  private async load(): Promise<() => void> {
    const [name = "", encoded = ""] = location.hash.slice(1).split("/");
    // Unlike decodeURIComponent, this takes a mistyped address too.
    const detail = new URLSearchParams(`detail=${encoded}`).get("detail") ?? "";
    const tab = TABS.get(name) ?? overviewTab;
    // One broken file, such as the questions', must not take the other tabs with it.
    const loading = tab
      .load(detail)
      .catch((error) => () => [html`<p class="notice">${messageOf(error)}</p>`]);
    const [overview, server, partsOf] = await Promise.all([read("overview"), read("server"), loading]);
    const basics = { overview, server };
    return () => {
      learnNames(overview.names);
      this.onInput = (field) => tab.onInput?.(detail, field);
      const search = byId<HTMLInputElement>("search");
      search.hidden = !tab.searchHint;
      search.placeholder = tab.searchHint ?? "";
      document.title = `${overview.openQuestions ? `(${overview.openQuestions}) ` : ""}Console · ${overview.title}`;
      put(byId("heading"), heading(basics));
      put(byId("tabs"), tabLinks(basics, TABS.get(name)?.title ? name : "overview"));
      putParts(partsOf(basics, searchFor(search.value)));
      tab.afterDraw?.(detail);
    };
  }
}
