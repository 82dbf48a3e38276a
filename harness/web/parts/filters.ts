// The controls and the rows' attributes that client/filters.ts works with.
import { golferKey } from "../../contest/golfer.ts";
import type { ContestView } from "../../contest/visibility/view.ts";
import { byCodePoint } from "../../text/phrases.ts";
import { html } from "../html.ts";

/** A shorter list is read at a glance. */
const SEARCHED_FROM = 13;
const SHOWN_TAGS = 10;

export type Choice = [value: string, label: string];

const radiosFor = (name: string, items: Choice[]) =>
  items.map(
    ([value, text], index) =>
      html`<label><input type="radio" data-filter name="${name}" value="${value}" autocomplete="off" ${index === 0 && "checked"}><span>${text}</span></label>`,
  );

/** The first choice is the default. With `isIdle` there is nothing to choose, but an address may still name a choice. */
export function choices(
  name: string,
  label: string,
  items: Choice[],
  style: "chips" | "switch",
  isIdle = false,
) {
  return html`<div class="${style}" role="radiogroup" aria-label="${label}" ${isIdle && "hidden"}>${radiosFor(name, items)}</div>`;
}

/** `tags` has the most used first. The rarer ones are folded away. */
export function tagChoices(tags: readonly string[]) {
  const radios = radiosFor("tag", [["", "All"], ...tags.map((tag): Choice => [tag, tag])]);
  const folded = radios.length > SHOWN_TAGS + 2 ? radios.splice(SHOWN_TAGS) : [];
  const more =
    folded.length > 0 &&
    html`<details class="more-tags"><summary>${folded.length} more tags</summary><div class="chips">${folded}</div></details>`;
  return html`<div role="radiogroup" aria-label="Tag" ${tags.length === 0 && "hidden"}><div class="chips">${radios}</div>${more}</div>`;
}

export const groupsAmong = (view: ContestView, rows: readonly { golfer: string }[]) =>
  [...new Set(rows.flatMap(({ golfer }) => view.groupsOf(golfer)))].sort(byCodePoint);

export function groupChoices(groups: readonly string[]) {
  const items = groups.map((group): Choice => [group, group]);
  return choices("group", "Group", [["", "Everyone"], ...items], "chips", groups.length === 0);
}

export const searchBox = (name: string, label: string, rows: number) =>
  html`<input type="search" class="search" data-filter name="${name}" aria-label="${label}" placeholder="${label}" autocomplete="off" autocapitalize="off" spellcheck="false" ${rows < SEARCHED_FROM && "hidden"}>`;

export const golferSearch = (rows: number) => searchBox("golfer", "Find a golfer", rows);

/** Says why a board is empty, or why a choice in the address was not followed. */
export const filterNote = () => html`<p id="filter-note" class="notice" role="status" hidden></p>`;

export const golferRowAttributes = (view: ContestView, golfer: string, rank?: number) =>
  html`data-golfer="${golferKey(golfer)}" data-name="${view.nameOf(golfer)}" data-groups="${view.groupsOf(golfer).join(" ")}" data-rank="${rank}"`;
