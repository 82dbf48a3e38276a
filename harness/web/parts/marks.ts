// The small things that tables and headings are made of. The browser uses them too, so they use nothing of Node's.

import type { Contender } from "../../contest/ranking/rank.ts";
import { compareScores, figureOf, type Merit, type Scale, settledScore } from "../../model/merit.ts";
import { figureText } from "../../text/figures.ts";
import { clip, grouped } from "../../text/phrases.ts";
import { visibleLine } from "../../text/visible.ts";
import { type Content, html } from "../html.ts";

const METALS = ["gold", "silver", "bronze"];

export function rankMark(rank: number) {
  const metal = METALS[rank - 1];
  return metal
    ? html`<span class="rank medal ${metal}" title="${metal} medal">${rank}</span>`
    : html`<span class="rank">${rank}</span>`;
}

export const medalCounts = (medals: number[]) =>
  medals.map(
    (count, index) =>
      count > 0 &&
      html`<span class="tally" role="img" aria-label="${count} ${METALS[index]}" title="${count} ${METALS[index]}"><i class="medal ${METALS[index]}"></i>${count}</span>`,
  );

export function toPar(bytes: number, par: number | null) {
  if (par === null) return html`<span class="dim">–</span>`;
  if (bytes === par) return html`<span class="dim">par</span>`;
  return html`<span class="${bytes < par ? "under" : "over"}">${bytes < par ? "−" : "+"}${grouped(Math.abs(bytes - par))}</span>`;
}

/** How a version differs from an earlier one, in its score or else in its size. The colour says whether it is better. */
export function changeMark(scale: Scale, before: Merit, after: Merit) {
  if ((before.score === undefined) !== (after.score === undefined)) return undefined;
  const change = settledScore(figureOf(after)) - settledScore(figureOf(before));
  if (change === 0) return undefined;
  const isGain = (compareScores(scale, after, before) || change) < 0;
  return html`<span class="${isGain ? "under" : "over"}">${change < 0 ? "−" : "+"}${figureText(Math.abs(change))}</span>`;
}

export const flagsMark = ({ flags, flagBytes }: Pick<Contender, "flags" | "flagBytes">, length = 24) =>
  flags &&
  html` <code class="flags" title="${flagBytes ? `Flags, counted as ${flagBytes} bytes` : "Free flags"}">${clip(visibleLine(flags), length)}</code>`;

export const tag = (text: string, tone = "") => html`<span class="tag ${tone}">${text}</span>`;

export const emptyState = (heading: string, advice: Content) =>
  html`<div class="empty"><strong>${heading}</strong><p>${advice}</p></div>`;

export const statistics = (items: ([label: string, value: Content] | false | undefined)[]) =>
  html`<dl class="stats">${items.map((item) => item && html`<div><dt>${item[0]}</dt><dd>${item[1]}</dd></div>`)}</dl>`;

/** Links to the parts of a long page. */
export const jumpLinks = (parts: ([id: string, label: string] | false | undefined)[]) =>
  html`<nav class="jumps" aria-label="On this page">${parts.map((part) => part && html`<a href="#${part[0]}">${part[1]}</a>`)}</nav>`;
