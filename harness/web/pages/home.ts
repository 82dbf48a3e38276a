import type { ContestView } from "../../contest/visibility/view.ts";
import { grouped, plural } from "../../text/phrases.ts";
import { html } from "../html.ts";
import { activity } from "../parts/activity.ts";
import { challengeCards } from "../parts/cards.ts";
import { filterNote, golferSearch, groupChoices, groupsAmong } from "../parts/filters.ts";
import { languagesSection } from "../parts/languages.ts";
import { emptyState, jumpLinks, statistics } from "../parts/marks.ts";
import { standingsTable } from "../parts/standings.ts";
import { contestStatus, countdown } from "../parts/status.ts";
import type { Document, Frame } from "./layout.ts";

const SCORING = {
  "code.golf":
    "The shortest entry in a challenge earns 1,000 points, and others earn their share, with an allowance for wordy languages.",
  shortest: "The shortest entry in a challenge earns 1,000 points, and one twice as long earns 500.",
};

const hasScores = ({ challenges }: ContestView) => challenges.some(({ board }) => board.best);

function totals({ challenges, standings }: ContestView) {
  const entries = challenges.flatMap(({ board }) => board.entries);
  return statistics([
    ["Golfers", grouped(standings.length)],
    ["Entries", grouped(entries.length)],
    ["Languages", new Set(entries.map(({ language }) => language)).size],
  ]);
}

function results(frame: Frame) {
  const { view } = frame;
  const { contest, seedSecret, standings } = view;
  const groups = groupsAmong(view, standings);
  return html`<div class="columns"><div>
<section id="standings"><div class="bar"><h2>Standings</h2>${golferSearch(standings.length)}</div>${groupChoices(groups)}${filterNote()}
<div class="card">${standingsTable(frame)}</div>
<p class="note">${SCORING[contest.scoring]} ${hasScores(view) && "Where a challenge has a score of its own, that takes the place of the size. "}A golfer's best entry in each challenge counts.</p>
${seedSecret && html`<p class="note">To rejudge on the contest's own random cases, put its seed secret <code>${seedSecret}</code> in <code>seed-secret.txt</code> and run <code>golf score --rejudge</code>.</p>`}
</section>
${standings.length > 0 && languagesSection(view, groups)}</div>
<section id="latest"><h2>Latest</h2><div class="card">${activity(frame, 8)}</div></section>
</div>`;
}

export function homePage(frame: Frame): Document {
  const { view } = frame;
  const { challenges, upcoming, unreadable, standings } = view;
  const isBare = challenges.length + upcoming.length + unreadable === 0 && !view.awaitsOrganiser;
  const content = html`<div data-live="page">
<header class="heading"><div><h1>${view.contest.title}</h1>
<p class="lede">Solve each challenge in as few bytes as you can${hasScores(view) && ", or for its best score"}. ${contestStatus(view)}</p></div>${challenges.length > 0 && totals(view)}</header>
${
  standings.length > 0 &&
  jumpLinks([
    ["challenges", "Challenges"],
    ["standings", "Standings"],
    ["languages", "Languages"],
    ["latest", "Latest"],
  ])
}
${unreadable > 0 && html`<p class="notice">${plural(unreadable, "challenge")} cannot be shown just now. Points already won still count.</p>`}
<section id="challenges">${challenges.length > 0 && challengeCards(frame)}${countdown(view)}
${isBare && html`<div class="card">${emptyState("No challenges yet", html`The organiser adds one with <code>golf new</code>.`)}</div>`}</section>
${challenges.length + standings.length > 0 ? results(frame) : html`<div id="standings"></div>`}
</div>`;
  return { kind: "home", content };
}
