import type { ChallengeView, Version } from "../../contest/visibility/challenge-view.ts";
import { scorePhrase } from "../../text/figures.ts";
import { grouped, plural } from "../../text/phrases.ts";
import { bestOf, type Career, type Series } from "../careers.ts";
import { html } from "../html.ts";
import { flagsMark, medalCounts, rankMark, statistics, tag, toPar } from "../parts/marks.ts";
import { golferName, golferText } from "../parts/names.ts";
import { moment } from "../parts/time.ts";
import { PATHS } from "../paths.ts";
import { standingTag } from "./entry.ts";
import type { Document, Frame } from "./layout.ts";

/** In a larger contest a scorecard lists only what was played, or the site would grow with golfers times challenges. */
const MAX_UNPLAYED = 20;

const pointsOf = ({ entry }: Series) => entry?.points ?? -1;

/** The column is of sizes, so a score stands below its size. */
const scoreLine = (best: Version) =>
  best.score !== undefined && html`<br><span class="strong">${scorePhrase(best.score)}</span>`;

/** The first row is the one whose points count. */
function rowsOf({ view, link }: Frame, { id, board }: ChallengeView, played: Series[]) {
  const name = html`<th scope="rowgroup" rowspan="${Math.max(1, played.length)}"><a class="golfer" href="${link(PATHS.challenge(id))}">${board.title}</a></th>`;
  if (played.length === 0)
    return html`<tr>${name}<td class="dim" colspan="4">Not played</td><td class="roomy" colspan="3"></td></tr>`;
  return played.map((series, index) => {
    const { entry } = series;
    const best = bestOf(series);
    return html`<tr>${index === 0 && name}<td>${view.languageName(series.language)}${flagsMark(best)} ${standingTag(best, true)}</td>
<td class="place">${entry && rankMark(entry.rank)}</td><td class="number"><a class="size" href="${link(PATHS.entry(series))}">${grouped(best.bytes)}</a>${scoreLine(best)}</td>
<td class="number roomy">${toPar(best.bytes, board.par)}</td><td class="number ${index === 0 ? "strong" : "dim"}">${entry ? grouped(entry.points) : "–"}</td>
<td class="number dim roomy">${grouped(series.versions.length)}</td><td class="number dim roomy">${moment(best.time, "ago")}</td></tr>`;
  });
}

export function golferPage(frame: Frame, { golfer, standing, series }: Career): Document {
  const { view, link } = frame;
  const byChallenge = new Map<ChallengeView, Series[]>(
    view.challenges.length > MAX_UNPLAYED ? [] : view.challenges.map((of) => [of, []]),
  );
  for (const each of series) byChallenge.set(each.of, [...(byChallenge.get(each.of) ?? []), each]);
  const rounds = [...byChallenge].map(([of, played]) => ({
    of,
    played: played.sort((a, b) => pointsOf(b) - pointsOf(a)),
  }));
  const unlisted = view.challenges.length - rounds.length;
  const ranks = rounds
    .map(({ played }) => Math.min(...played.flatMap(({ entry }) => entry?.rank ?? [])))
    .filter(Number.isFinite);
  const medals = [1, 2, 3].map((place) => ranks.filter((rank) => rank === place).length);
  const totals = statistics([
    ["Rank", standing ? html`${standing.rank}<small> of ${grouped(view.standings.length)}</small>` : "–"],
    ["Points", grouped(standing?.points ?? 0)],
    ["Solved", html`${ranks.length}<small> of ${grouped(view.challenges.length)}</small>`],
  ]);
  const content = html`<div data-live="page"><header class="heading"><div><p class="crumbs"><a href="${link(PATHS.home)}#standings">Standings</a></p>
<h1>${golferName(view, golfer, view.nameOf(golfer) !== golfer)}</h1><p class="lede">${medalCounts(medals)}${view.groupsOf(golfer).map((group) => tag(group, "good"))}</p></div>${totals}</header>
<section><h2>Scorecard</h2><div class="card"><table class="board scorecard" aria-label="Scorecard">
<thead><tr><th>Challenge</th><th>Language</th><th class="place">Rank</th><th class="number">Bytes</th><th class="number roomy">To par</th><th class="number">Points</th><th class="number roomy">Versions</th><th class="number roomy">When</th></tr></thead>
${rounds.map(({ of, played }) => html`<tbody>${rowsOf(frame, of, played)}</tbody>`)}</table></div>
<p class="note">${unlisted > 0 && `Not played: ${plural(unlisted, "more challenge")}. `}The best points in each challenge count. A size leads to that entry's history.</p></section></div>`;
  return { kind: "golfer", title: golferText(view, golfer), content };
}
