import { clip, plural } from "../../text/phrases.ts";
import { visibleLine } from "../../text/visible.ts";
import { html } from "../html.ts";
import { byId, isSecondClick, setMarkup } from "./dom.ts";
import type { Draft } from "./draft.ts";

const EXCERPT = 40;

const rowOf = ({ attachment, text, flags }: Draft, index: number) =>
  html`<code class="excerpt">${visibleLine(attachment?.name ?? clip(text, EXCERPT))}</code>${flags && html` <code class="flags">${visibleLine(clip(flags, EXCERPT))}</code>`}
<button type="button" class="link" data-restore="${index}">Bring it back</button> <button type="button" class="link" data-discard="${index}">Discard it</button>`;

/** The list, under the editor, of the drafts that were replaced. */
export class KeptDrafts {
  private drafts: Draft[] = [];

  constructor(on: Record<"restore" | "discard", (draft: Draft) => void>) {
    byId("aside").addEventListener("click", (event) => {
      if (isSecondClick(event)) return;
      for (const action of ["restore", "discard"] as const) {
        const draft = this.drafts[Number((event.target as HTMLElement).dataset[action])];
        if (draft) on[action](draft);
      }
    });
  }

  show(newestFirst: Draft[]): void {
    this.drafts = newestFirst;
    const [newest, ...older] = newestFirst.map(rowOf);
    byId("aside").hidden = newest === undefined;
    byId("aside-more").hidden = older.length === 0;
    byId("aside-count").textContent = plural(older.length, "older draft");
    setMarkup(byId("aside-newest"), newest ?? "");
    setMarkup(byId("aside-older"), html`${older.map((row) => html`<p>${row}</p>`)}`);
  }
}
