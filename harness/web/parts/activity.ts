import { slotOf } from "../../contest/ranking/rank.ts";
import { type ChallengeView, isRanked } from "../../contest/visibility/challenge-view.ts";
import { grouped, plural } from "../../text/phrases.ts";
import { html } from "../html.ts";
import type { Frame } from "../pages/layout.ts";
import { recordSteps } from "./chart.ts";
import { emptyState, tag } from "./marks.ts";
import { golferLink } from "./names.ts";
import { moment } from "./time.ts";
import { versionLink } from "./version-link.ts";

/** The submissions that opened or shortened an entry, oldest first. */
function improvementsOn(of: ChallengeView) {
  const bests = new Map<string, number>();
  const ranked = of.versions().filter(isRanked);
  const records = new Set(recordSteps(ranked, "bytes").map(({ version }) => version));
  // Of a golfer's files that came at the same moment, only the shortest was ever their entry.
  const shortestFirst = ranked.sort((a, b) => a.time - b.time || a.bytes - b.bytes);
  const improvements = shortestFirst.flatMap((version) => {
    const before = bests.get(slotOf(version));
    if (before !== undefined && before <= version.bytes) return [];
    bests.set(slotOf(version), version.bytes);
    return [
      {
        version,
        of,
        saved: before && before - version.bytes,
        isRecord: records.has(version),
      },
    ];
  });
  return improvements.sort((a, b) => a.version.time - b.version.time || b.version.bytes - a.version.bytes);
}

export function activity(frame: Frame, limit: number) {
  const { view } = frame;
  const latest = view.challenges
    .flatMap((of) => improvementsOn(of).slice(-limit))
    .sort((a, b) => a.version.time - b.version.time)
    .slice(-limit)
    .reverse();
  if (latest.length === 0) return emptyState("All quiet", "New entries and shorter ones show up here.");
  const items = latest.map(
    ({ version, of, saved, isRecord }) => html`<li>
<span>${golferLink(frame, version.golfer)} ${isRecord && tag("record", "good")}</span>
<span class="number">${saved && html`<span class="under">−${grouped(saved)}</span> `}<a class="golfer" href="${versionLink(frame, of, version)}">${plural(version.bytes, "byte")}</a></span>
<span class="dim">${of.board.title} · ${view.languageName(version.language)}</span><span class="dim number">${moment(version.time, "ago")}</span>
</li>`,
  );
  return html`<ol class="activity">${items}</ol>`;
}
