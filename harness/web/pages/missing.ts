import { html } from "../html.ts";
import { emptyState } from "../parts/marks.ts";
import { countdown } from "../parts/status.ts";
import { CHALLENGES, PATHS } from "../paths.ts";
import type { Document, Frame } from "./layout.ts";

/** It looks only at the form of the path, so it is the same for a page that is secret and one that never was. */
export function missingPage({ view, link }: Frame, path: string): Document {
  const home = html`<a href="${link(PATHS.home)}">Go to ${view.contest.title}</a>`;
  const wait = path.startsWith(CHALLENGES) && countdown(view);
  const body = wait
    ? html`${wait}<p class="note">If this link leads to a challenge that is still to come, it will appear here when it opens. ${home}</p>`
    : emptyState(
        "No such page",
        html`The address may be mistyped, or the page may not be public just now. ${home}`,
      );
  return {
    kind: "missing",
    title: wait ? "Not open yet" : "No such page",
    content: html`<div data-live="missing">${body}</div>`,
  };
}
