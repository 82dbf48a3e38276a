import { type Contender, slotOf } from "../../contest/ranking/rank.ts";
import type { ChallengeView, Version } from "../../contest/visibility/challenge-view.ts";
import { bestOf, type Series, seriesOn } from "../careers.ts";
import type { Frame } from "../pages/layout.ts";
import { PATHS } from "../paths.ts";

export const VERSIONS_A_PAGE = 25;

/** Its place in the history. A version's own id is as secret as its source. */
export const versionAnchor = ({ versions }: Series, version: Version) =>
  `version-${versions.indexOf(version) + 1}`;

/** Where a row that shows one passing submission leads. `unranked` is the reason, if it takes no rank. */
export function versionLink({ link }: Frame, of: ChallengeView, row: Contender, unranked?: string): string {
  const series = seriesOn(of).get(slotOf(row)) as Series;
  const { versions } = series;
  const version = versions.find(
    (each) =>
      each.verdict === "pass" &&
      each.unranked === unranked &&
      (["score", "bytes", "chars", "flags", "submitted"] as const).every((key) => each[key] === row[key]),
  );
  if (!version || version === bestOf(series)) return link(PATHS.entry(series));
  if (series.entryByChars && version === bestOf(series, "chars")) return link(PATHS.entryByChars(series));
  if (version.revealed) return link(PATHS.version(series, version.revealed.id));
  // The newest are on the first page.
  const page = Math.ceil((versions.length - versions.indexOf(version)) / VERSIONS_A_PAGE);
  return `${link(PATHS.entry(series, page))}#${versionAnchor(series, version)}`;
}
