import { briefExclusion } from "../../contest/ranking/exclusion.ts";
import type { Contender, Entry } from "../../contest/ranking/rank.ts";
import { type ChallengeView, isRanked } from "../../contest/visibility/challenge-view.ts";
import { betterFirst, MEASURES, type Measure, type Merit } from "../../model/merit.ts";
import { figureText, scalePhrase } from "../../text/figures.ts";
import { byCodePoint, grouped } from "../../text/phrases.ts";
import { type Content, html } from "../html.ts";
import type { Frame } from "../pages/layout.ts";
import { recordChart, recordSteps } from "./chart.ts";
import {
  type Choice,
  choices,
  filterNote,
  golferRowAttributes,
  golferSearch,
  groupChoices,
  groupsAmong,
} from "./filters.ts";
import { emptyState, flagsMark, rankMark, tag, toPar } from "./marks.ts";
import { golferLink } from "./names.ts";
import { refutationsSection } from "./refutations.ts";
import { canBeEarned, earning, heldBack, secretUntil } from "./secrecy.ts";
import { moment } from "./time.ts";
import { versionLink } from "./version-link.ts";

/** A row has its points both over all languages and within its own; the styles show one. */
const either = (overall: Content, within: Content) =>
  html`<span class="overall">${overall}</span><span class="within">${within}</span>`;

function table(frame: Frame, of: ChallengeView, measure: Measure) {
  const { board, challenge } = of;
  const { view } = frame;
  const hasPar = measure === "bytes" && board.par !== null;
  const parCell = (bytes: number) => hasPar && html`<td class="number">${toPar(bytes, board.par)}</td>`;
  const figureCells = (each: Contender, reason?: string) => {
    const linked = (text: string) =>
      html`<td class="number"><a class="size" href="${versionLink(frame, of, each, reason)}">${text}</a></td>`;
    const size = grouped(each[measure] ?? 0);
    if (!board.best) return linked(size);
    return [
      linked(each.score === undefined ? "–" : figureText(each.score)),
      html`<td class="number dim">${size}</td>`,
    ];
  };
  const row = (each: Contender, rank: number | undefined, points: Content, reason?: string) =>
    html`<tr data-language="${each.language}" ${golferRowAttributes(view, each.golfer, rank)}><td class="place">${rank ? rankMark(rank) : html`<span class="rank">–</span>`}</td><th scope="row">${golferLink(frame, each.golfer)} ${reason && tag(briefExclusion(reason), "warn")}</th>
<td>${view.languageName(each.language)}${flagsMark(each)}</td>${figureCells(each, reason)}
${parCell(each.bytes)}<td class="number roomy">${points}</td><td class="number dim wide">${moment(each.submitted, "ago")}</td></tr>`;
  const ranked = (entry: Entry) => ({
    merit: entry as Merit,
    row: row(entry, entry.rank, either(grouped(entry.points), grouped(entry.languagePoints))),
  });
  const target = (name: string, size: number, language?: string) => ({
    merit: { bytes: size, chars: size },
    row: html`<tr class="target" ${language && html`data-language="${language}"`}><td class="place"><span class="rank" aria-hidden="true">⚑</span></td><th scope="row">${name}</th>
<td>${language ? view.languageName(language) : "Reference"}</td><td class="number">${grouped(size)}</td>${language ? parCell(size) : html`<td></td>`}<td class="roomy"></td><td class="wide"></td></tr>`,
  });
  // A published size has no place among scores.
  const published = Object.entries(board.best ? {} : challenge.records).map(([language, size]) =>
    target("Published record", size, language),
  );
  const rows =
    measure === "bytes"
      ? [
          ...board.entries.map(ranked),
          ...published,
          ...(board.par === null ? [] : [target("Par", board.par)]),
        ]
      : board.byChars.map(ranked);
  const unranked = board.unranked
    .filter((each) => each[measure] !== null)
    .map((each) => row(each, undefined, "", each.reason));
  if (rows.length + unranked.length === 0) return undefined;
  const compare = betterFirst(board, measure);
  return html`<table class="board" aria-label="Entries by ${measure}" data-golfers data-by="${measure}" ${measure !== "bytes" && "hidden"}>
<thead><tr><th class="place">Rank</th><th>Golfer</th><th>Language</th>${board.best && html`<th class="number">Score</th>`}<th class="number">${measure}</th>${hasPar && html`<th class="number">To par</th>`}<th class="number roomy">Points</th><th class="number wide">When</th></tr></thead>
<tbody>${rows.sort((a, b) => compare(a.merit, b.merit)).map((each) => each.row)}${unranked}</tbody></table>`;
}

function charts({ view }: Frame, { versions, scale }: ChallengeView, languages: string[]) {
  const ranked = versions().filter(isRanked);
  const until = ranked.at(-1)?.time;
  if (until === undefined) return undefined;
  const figures = ["", ...languages].flatMap((language) => {
    const chosen = ranked.filter((version) => !language || version.language === language);
    return MEASURES.map(
      (measure) =>
        html`<div data-by="${measure}" data-for-language="${language}" ${(language || measure !== "bytes") && "hidden"}>${recordChart(view, recordSteps(chosen, scale(), measure), measure, until) ?? html`<p class="caption">No ranked entry has set one.</p>`}</div>`,
    );
  });
  return html`<section><h2>The record over time<span class="dim in-group">, among all golfers</span></h2><div class="card padded">${figures}</div></section>`;
}

function noEntries({ view }: Frame, { id, closed }: ChallengeView) {
  if (view.frozen)
    return emptyState("No entries before the freeze", "Later ones show when the board is unfrozen.");
  if (view.awaited(id) > 0) return emptyState("No entries yet", "The last submissions are being judged.");
  if (closed) return emptyState("Nobody solved it in time", "");
  if (view.repository)
    return emptyState(
      "No entries yet",
      html`Set the record with a pull request to <a href="${view.repository.url}">the repository</a>.`,
    );
  const command = html`Set the record with <code>golf submit ${id} FILE --golfer NAME</code>.`;
  return emptyState("No entries yet", view.live ? "Any passing solution sets the record." : command);
}

export function boardSection(frame: Frame, of: ChallengeView) {
  const { view } = frame;
  const { entries, unranked } = of.board;
  const rows = [...entries, ...unranked];
  const languages = [...new Set(rows.map(({ language }) => language))].sort(byCodePoint);
  const named = languages.map((language): Choice => [language, view.languageName(language)]);
  const measures = MEASURES.map((measure): Choice => [measure, measure]);
  const secrecy = `${of.board.best ? "Scores and sizes" : "Sizes"} are public. Solutions and the reference stay secret ${secretUntil(view, of)}.`;
  return html`<div id="board" data-live="board"><section><div class="bar"><h2>Leaderboard</h2>${choices("by", "Count", measures, "switch", rows.length === 0)}</div>
${choices("lang", "Language", [["", "All"], ...named], "chips", languages.length < 2)}${groupChoices(groupsAmong(view, rows))}${golferSearch(rows.length)}${filterNote()}
<div class="card">${entries.length === 0 && noEntries(frame, of)}${MEASURES.map((measure) => table(frame, of, measure))}</div>
${of.board.best && html`<p class="note">The ${scalePhrase(of.board)}. Size breaks a tie.</p>`}
${of.secret && html`<p class="note">${heldBack(view, of, "solutions") ?? secrecy} ${canBeEarned(view) && earning(of).any}</p>`}
</section>${refutationsSection(frame, of)}${charts(frame, of, languages)}</div>`;
}
