import type { ChallengeView } from "../../contest/visibility/challenge-view.ts";
import { briefMerit } from "../../text/figures.ts";
import { grouped } from "../../text/phrases.ts";
import { html } from "../html.ts";
import { activity } from "../parts/activity.ts";
import { filterNote, groupChoices, groupsAmong } from "../parts/filters.ts";
import { golferName } from "../parts/names.ts";
import { standingsTable } from "../parts/standings.ts";
import { contestStatus, countdown } from "../parts/status.ts";
import { PATHS } from "../paths.ts";
import type { Document, Frame } from "./layout.ts";

const ROWS = 12;
/** More records than this take turns on the screen. */
const RECORDS = 14;
/** With more challenges there is no room for the latest entries, nor for two lines a record. */
const FEW = 7;

function record({ view }: Frame, { board: { title, entries, unit } }: ChallengeView) {
  const [leader] = entries;
  const figure = leader && (leader.score === undefined ? grouped(leader.bytes) : briefMerit(leader, unit));
  return html`<li><span class="strong">${title}</span><span class="number strong">${figure ?? "–"}</span>
<span class="dim">${leader ? html`${golferName(view, leader.golfer)} · ${view.languageName(leader.language)}` : "No entries yet"}</span></li>`;
}

function records(frame: Frame) {
  const { challenges } = frame.view;
  const turns = Math.ceil(challenges.length / RECORDS);
  const size = Math.ceil(challenges.length / turns);
  return Array.from({ length: turns }, (_, turn) => {
    const shown = challenges.slice(turn * size, (turn + 1) * size);
    return html`<section data-turn ${turn > 0 && "hidden"}><div class="bar"><h2>Records, in bytes${shown.some(({ board }) => board.best) && " or by score"}</h2>${turns > 1 && html`<span class="dim">${turn + 1} of ${turns}</span>`}</div>
<div class="card"><ol class="activity records">${shown.map((of) => record(frame, of))}</ol></div></section>`;
  });
}

export function projectorPage(frame: Frame): Document {
  const { view, link } = frame;
  const room = Math.min(4, FEW + 1 - view.challenges.length);
  const boards = html`<div class="columns ${room <= 0 && "crowded"}"><section><div class="bar"><h2>Standings</h2>${groupChoices(groupsAmong(view, view.standings))}</div>${filterNote()}
<div class="card">${standingsTable(frame, ROWS)}</div></section>
<div>${records(frame)}
${room > 0 && html`<section><h2>Latest</h2><div class="card">${activity(frame, room)}</div></section>`}</div></div>`;
  const content = html`<div data-live="page">
<header class="heading"><h1><a href="${link(PATHS.home)}"><img src="${link(PATHS.icon)}" alt="">${view.contest.title}</a></h1>
${view.live && html`<p class="address" data-address></p>`}${contestStatus(view)}</header>
${(view.challenges.length === 0 && countdown(view)) || boards}
</div>`;
  return { kind: "projector", title: "Projector", content };
}
