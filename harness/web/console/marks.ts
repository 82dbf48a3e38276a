// The small things that the console's tabs are made of.

import { headingOf } from "../../present/table.ts";
import { grouped } from "../../text/phrases.ts";
import { textPieces } from "../../text/visible.ts";
import { type Content, html } from "../html.ts";
import { diffHtml, diffPieces } from "../parts/pieces.ts";
import type { Actions } from "./actions/index.ts";

type Titled = [title: string, text: string];

const MAX_ROWS = 300;
const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: "medium" });
const DATE_AND_TIME = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** In the reader's zone, without the date if that is today's. */
export function localTime(time: string) {
  const date = new Date(time);
  const format = date.toDateString() === new Date().toDateString() ? TIME : DATE_AND_TIME;
  return html`<time datetime="${time}" title="${time}">${format.format(date)}</time>`;
}

/** A press calls the action with `given`. */
export function button<Name extends keyof Actions>(
  label: Content,
  action: Name,
  given: Parameters<Actions[Name]>[0],
  style = "",
) {
  return html`<button type="button" class="button small ${style}" data-action="${action}" data-given="${JSON.stringify(given)}">${label}</button>`;
}

export const buttons = (...content: Content[]) => html`<div class="console-buttons">${content}</div>`;

export const label = (text: string, tone = "") => html`<span class="tag ${tone}">${text}</span> `;

/** A user's text, with its line breaks, which cannot reorder what is around it. */
export const userText = (text: string) => html`<bdi class="console-text">${text}</bdi>`;

export const section = (title: string, content: Content, controls?: Content) =>
  html`<section aria-label="${title}"><div class="bar"><h2>${title}</h2>${controls}</div><div class="card">${content}</div></section>`;

export const nothing = (text: string) => html`<p class="padded dim">${text}</p>`;

export const list = (items: Content[], ifEmpty: string) =>
  items.length > 0 ? html`<ul class="console-messages">${items}</ul>` : nothing(ifEmpty);

/** On a phone each row is a block, and each cell takes its heading with it. A heading that ends in `>` is of numbers. */
export function table<Row>(
  headings: string[],
  rows: readonly Row[],
  cellsOf: (row: Row) => Content[],
  ifEmpty: string,
  limit = MAX_ROWS,
) {
  if (rows.length === 0) return nothing(ifEmpty);
  const columns = headings.map((heading) => ({
    name: headingOf(heading),
    style: heading.endsWith(">") ? "number" : "",
  }));
  const rowHtml = (row: Row) =>
    html`<tr>${cellsOf(row).map((cell, at) => html`<td class="${columns[at]?.style}" data-heading="${columns[at]?.name}">${cell}</td>`)}</tr>`;
  return html`<table class="console-table">
<thead><tr>${columns.map(({ name, style }) => html`<th scope="col" class="${style}">${name}</th>`)}</tr></thead>
<tbody>${rows.slice(0, limit).map(rowHtml)}</tbody></table>
${rows.length > limit && nothing(`These are the first ${limit} of ${grouped(rows.length)}.`)}`;
}

export const verdictLabel = ({ verdict }: { verdict: string }) =>
  label(verdict, verdict === "pass" ? "good" : "bad");

/** Two texts side by side, with their differences marked. */
export function comparison(...[[leftTitle, left], [rightTitle, right]]: [Titled, Titled]) {
  const diff = diffPieces(textPieces(left), textPieces(right));
  const side = (title: string, which: "before" | "after") =>
    html`<div><h3>${title}</h3><pre class="console-value">${diffHtml(diff, which)}</pre></div>`;
  return html`<div class="console-pair console-comparison">${side(leftTitle, "before")}${side(rightTitle, "after")}</div>`;
}
