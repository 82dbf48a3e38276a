import { grouped } from "../../text/phrases.ts";
import { html } from "../html.ts";
import { activity } from "../parts/activity.ts";
import { standingsTable } from "../parts/standings.ts";
import { contestStatus, countdown } from "../parts/status.ts";
import { PATHS } from "../paths.ts";
import type { Document, Frame } from "./layout.ts";

const ROWS = 12;

function records({ view }: Frame) {
  const items = view.challenges.map(({ board: { title, entries } }) => {
    const [leader] = entries;
    return html`<li><span class="strong">${title}</span><span class="number strong">${leader ? grouped(leader.bytes) : "–"}</span>
<span class="dim">${leader ? `${leader.golfer} · ${view.languageName(leader.language)}` : "No entries yet"}</span></li>`;
  });
  return html`<ol class="activity records">${items}</ol>`;
}

export function projectorPage(frame: Frame): Document {
  const { view, link } = frame;
  const room = Math.min(4, 8 - view.challenges.length);
  const boards = html`<div class="columns"><section><h2>Standings</h2><div class="card">${standingsTable(frame, ROWS)}</div></section>
<div><section><h2>Records, in bytes</h2><div class="card">${records(frame)}</div></section>
${room > 0 && html`<section><h2>Latest</h2><div class="card">${activity(frame, room)}</div></section>`}</div></div>`;
  const content = html`<div data-live="page">
<header class="heading"><h1><a href="${link(PATHS.home)}"><img src="${link(PATHS.icon)}" alt="">${view.contest.title}</a></h1>
${view.live && html`<p class="address" data-address></p>`}${contestStatus(view)}</header>
${view.challenges.length === 0 && view.upcoming.length > 0 ? countdown(view) : boards}
</div>`;
  return { kind: "projector", title: "Projector", content };
}
