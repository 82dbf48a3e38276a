import type { ChallengeView } from "../../contest/visibility/challenge-view.ts";
import { briefMerit } from "../../text/figures.ts";
import { clip } from "../../text/phrases.ts";
import { visibleLine } from "../../text/visible.ts";
import { html } from "../html.ts";

const PADDING = 8;

/** An estimate; `textLength` makes the text fit it in any font. */
const widthOf = (text: string) =>
  Math.round(
    [...text].reduce((sum, each) => sum + (/[ il.,'!|]/.test(each) ? 3.8 : each > "\u2e7f" ? 11 : 6.9), 0),
  );

export function badge({ board }: ChallengeView): string {
  const [leader] = board.entries;
  const label = clip(visibleLine(board.title), 40);
  const value = leader ? visibleLine(briefMerit(leader, board.unit)) : "no entries";
  const [left, right] = [widthOf(label) + 2 * PADDING, widthOf(value) + 2 * PADDING];
  const text = (content: string, x: number) =>
    html`<text x="${x + PADDING}" y="14" textLength="${widthOf(content)}" lengthAdjust="spacingAndGlyphs">${content}</text>`;
  return `${html`<svg xmlns="http://www.w3.org/2000/svg" width="${left + right}" height="20" role="img">
<title>${label}: ${value}</title>
<clipPath id="round"><rect width="${left + right}" height="20" rx="4"/></clipPath>
<g clip-path="url(#round)"><rect width="${left}" height="20" fill="#37423c"/><rect x="${left}" width="${right}" height="20" fill="${leader ? "#147a43" : "#69746e"}"/></g>
<g fill="#fff" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11">${text(label, 0)}${text(value, left)}</g>
</svg>`}\n`;
}
