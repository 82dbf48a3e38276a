import { slotOf } from "../../contest/ranking/rank.ts";
import { type ChallengeView, isRanked } from "../../contest/visibility/challenge-view.ts";
import { betterFirst, type Merit } from "../../model/merit.ts";
import { briefMerit } from "../../text/figures.ts";
import { html } from "../html.ts";
import type { Frame } from "../pages/layout.ts";
import { recordSteps } from "./chart.ts";
import { changeMark, emptyState, tag } from "./marks.ts";
import { golferLink } from "./names.ts";
import { moment } from "./time.ts";
import { versionLink } from "./version-link.ts";

/** The submissions that opened or improved an entry, oldest first. */
function improvementsOn(of: ChallengeView) {
  const compare = betterFirst(of.scale());
  const bests = new Map<string, Merit>();
  const ranked = of.versions().filter(isRanked);
  const records = new Set(recordSteps(ranked, of.scale(), "bytes"));
  // Of a golfer's files that came at the same moment, only the best was ever their entry.
  const bestFirst = ranked.sort((a, b) => a.time - b.time || compare(a, b));
  const improvements = bestFirst.flatMap((version) => {
    const before = bests.get(slotOf(version));
    if (before && compare(before, version) <= 0) return [];
    bests.set(slotOf(version), version);
    const change = before && changeMark(of.scale(), before, version);
    return [{ version, of, change, isRecord: records.has(version) }];
  });
  return improvements.sort((a, b) => a.version.time - b.version.time || compare(b.version, a.version));
}

export function activity(frame: Frame, limit: number) {
  const { view } = frame;
  const latest = view.challenges
    .flatMap((of) => improvementsOn(of).slice(-limit))
    .sort((a, b) => a.version.time - b.version.time)
    .slice(-limit)
    .reverse();
  if (latest.length === 0) return emptyState("All quiet", "New entries and better ones show up here.");
  const items = latest.map(
    ({ version, of, change, isRecord }) => html`<li>
<span>${golferLink(frame, version.golfer)} ${isRecord && tag("record", "good")}</span>
<span class="number">${change && html`${change} `}<a class="golfer" href="${versionLink(frame, of, version)}">${briefMerit(version, version.unit)}</a></span>
<span class="dim">${of.board.title} · ${view.languageName(version.language)}</span><span class="dim number">${moment(version.time, "ago")}</span>
</li>`,
  );
  return html`<ol class="activity">${items}</ol>`;
}
