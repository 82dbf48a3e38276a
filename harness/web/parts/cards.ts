import { tagKey, tagsAmong } from "../../challenge/tags.ts";
import type { ChallengeView } from "../../contest/visibility/challenge-view.ts";
import { figureOf } from "../../model/merit.ts";
import { figureText } from "../../text/figures.ts";
import { grouped, plural } from "../../text/phrases.ts";
import { html } from "../html.ts";
import type { Frame } from "../pages/layout.ts";
import { PATHS } from "../paths.ts";
import { searchBox, tagChoices } from "./filters.ts";
import { tag, toPar } from "./marks.ts";
import { golferName } from "./names.ts";

function card(
  { view, link }: Frame,
  { id, board, closed, challenge: { difficulty, tags = [] } }: ChallengeView,
  index: number,
  isAnyOpen: boolean,
) {
  const { title, par, entries, unit } = board;
  const isScored = board.best !== undefined;
  const [leader] = entries;
  const counted = leader?.score === undefined ? (leader?.bytes === 1 ? "byte" : "bytes") : unit;
  const aim = isScored ? "Scored" : par === null ? "No par" : `Par ${grouped(par)}`;
  const best = leader
    ? html`<p class="best"><strong>${figureText(figureOf(leader))}</strong> ${counted} ${par !== null && toPar(leader.bytes, par)}</p>
<p class="leader"><b>${golferName(view, leader.golfer)}</b> · ${view.languageName(leader.language)}</p>`
    : html`<p class="best"><strong class="dim">–</strong></p><p class="leader">No entries yet</p>`;
  return html`<li data-challenge="${id}" data-name="${title}" data-difficulty="${difficulty}" data-tags="${JSON.stringify(tags.map(tagKey))}"><a class="card hole" href="${link(PATHS.challenge(id))}">
<h3><span class="hole-number" aria-hidden="true">${index + 1}</span><span>${title} ${closed && isAnyOpen && tag("closed")}</span></h3>${best}
<p class="foot"><span>${aim}${difficulty && ` · ${difficulty}`}</span><span>${plural(entries.length, "entry", "entries")}</span></p>
</a></li>`;
}

export function challengeCards(frame: Frame) {
  const { challenges } = frame.view;
  const isAnyOpen = challenges.some(({ closed }) => !closed);
  return html`<div class="bar"><h2>Challenges</h2>${searchBox("challenge", "Find a challenge", challenges.length)}</div>
${tagChoices(tagsAmong(challenges.map(({ challenge }) => challenge)))}<p id="no-challenge" class="notice" role="status" hidden></p>
<ul class="holes">${challenges.map((of, index) => card(frame, of, index, isAnyOpen))}</ul>`;
}
