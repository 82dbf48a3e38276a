import { golferKey } from "../../contest/golfer.ts";
import type { ContestView } from "../../contest/visibility/view.ts";
import { squeezed } from "../../text/folded.ts";
import { html } from "../html.ts";
import type { Frame } from "../pages/layout.ts";
import { PATHS } from "../paths.ts";

/** These alphabets have letters that look like Latin ones, so one name can pass for another. */
const LOOKS_LATIN = /[\p{Script=Cyrillic}\p{Script=Greek}\p{Script=Cherokee}]/u;

const bearersByView = new WeakMap<ContestView, Map<string, Set<string>>>();

/** Who goes by each name, as a display name or as an id. */
function bearersIn(view: ContestView): Map<string, Set<string>> {
  const known = bearersByView.get(view);
  if (known) return known;
  const bearers = new Map<string, Set<string>>();
  const golfers = view.challenges.flatMap(({ board }) => [...board.entries, ...board.unranked]);
  for (const golfer of new Set([...golfers, ...view.standings].map(({ golfer }) => golferKey(golfer))))
    for (const name of [golfer, view.nameOf(golfer)].map(squeezed))
      bearers.set(name, (bearers.get(name) ?? new Set<string>()).add(golfer));
  bearersByView.set(view, bearers);
  return bearers;
}

function needsId(view: ContestView, golfer: string): boolean {
  const name = view.nameOf(golfer);
  if (golferKey(name) === golferKey(golfer)) return false;
  const bearers = bearersIn(view).get(squeezed(name)) ?? [];
  return LOOKS_LATIN.test(name) || [...bearers].some((other) => other !== golferKey(golfer));
}

/** The display name, isolated so that it cannot reorder its line, with the id if it could be taken for someone else. */
export const golferName = (view: ContestView, golfer: string, showsId = needsId(view, golfer)) =>
  html`<bdi>${view.nameOf(golfer)}</bdi>${showsId && html` <span class="golfer-id">${golfer}</span>`}`;

/** As `golferName`, for titles, which take no markup. */
export function golferText(view: ContestView, golfer: string): string {
  const name = view.nameOf(golfer);
  if (name === golfer) return name;
  return `\u2068${name}\u2069${needsId(view, golfer) ? ` (${golfer})` : ""}`;
}

export const golferLink = ({ view, link }: Frame, golfer: string) =>
  html`<a class="golfer" title="${golfer}" href="${link(PATHS.golfer(golfer))}">${golferName(view, golfer)}</a>`;
