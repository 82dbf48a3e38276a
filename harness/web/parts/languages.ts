import { rankLanguages } from "../../contest/ranking/languages.ts";
import type { ContestView } from "../../contest/visibility/view.ts";
import { grouped } from "../../text/phrases.ts";
import { html } from "../html.ts";
import { rankMark } from "./marks.ts";

function versionMark(view: ContestView, language: string) {
  const version = view.languageVersion(language);
  return version && html` <span class="dim">${version}</span>`;
}

function table(view: ContestView, group: string) {
  const boards = view.challenges.map(({ board }) =>
    board.entries.filter(({ golfer }) => !group || view.groupsOf(golfer).includes(group)),
  );
  const rows = rankLanguages(boards).map(
    ({ rank, language, records, solved, golfers, points }) =>
      html`<tr><td class="place">${rankMark(rank)}</td><th scope="row" class="strong">${view.languageName(language)}${versionMark(view, language)}</th>
<td class="number dim roomy">${grouped(golfers)}</td><td class="number dim roomy">${grouped(solved)}/${grouped(boards.length)}</td><td class="number">${grouped(records)}</td><td class="number strong">${grouped(points)}</td></tr>`,
  );
  return html`<table class="board" aria-label="Languages" data-for-group="${group}" ${group && "hidden"}>
<thead><tr><th class="place">Rank</th><th>Language</th><th class="number roomy">Golfers</th><th class="number roomy">Solved</th><th class="number">Records</th><th class="number">Points</th></tr></thead>
<tbody>${rows}</tbody></table>`;
}

export const languagesSection = (view: ContestView, groups: readonly string[]) =>
  html`<section id="languages"><h2>Languages</h2><div class="card">${["", ...groups].map((group) => table(view, group))}</div>
<p class="note">A language earns the points of its best entry in each challenge.</p></section>`;
