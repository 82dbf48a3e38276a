// The editor draws with this file too, so it uses nothing of Node's.
import type { Picture } from "../../challenge/hooks.ts";
import { html } from "../html.ts";

const MAX_CELLS = 10_000;
const [MAX_CELL_PX, MAX_SIDE_PX] = [22, 280];
const UNLISTED = "#8a8f98";

/** In cells, but for the size of a cell that has a label to keep readable. */
const LABEL = { cellPx: 15, fontSize: 0.85, letterWidth: 0.52 };

function grid({ rows, labels = [], legend, caption = "A picture" }: Picture) {
  const cells = rows.map((row) => [...row]);
  const width = cells.reduce((most, row) => Math.max(most, row.length), 1);
  const height = Math.max(1, cells.length);
  if (width * height > MAX_CELLS) return html`<p class="dim">Too large to draw: ${width}×${height}.</p>`;
  const fitting = Math.max(3, Math.min(MAX_CELL_PX, Math.floor(MAX_SIDE_PX / Math.max(width, height))));
  const scale = labels.length > 0 ? LABEL.cellPx : fitting;
  const margin = Math.ceil(Math.max(0, ...labels.map(({ length }) => (length + 1) * LABEL.letterWidth)));
  const texts = labels.map(
    (label, y) =>
      html`<text x="${-margin}" y="${y + 0.75}" font-size="${LABEL.fontSize}" font-family="monospace" fill="currentColor">${label}</text>`,
  );
  const square = (cell: string, x: number, y: number) => {
    const place = html`x="${x}" y="${y}" width=".92" height=".92" rx=".16"`;
    if (cell === " ") return html`<rect ${place} class="vacant"/>`;
    return html`<rect ${place} fill="${legend[cell]?.color ?? UNLISTED}"><title>${legend[cell]?.label ?? cell}</title></rect>`;
  };
  const squares = cells.map((row, y) => Array.from({ length: width }, (_, x) => square(row[x] ?? " ", x, y)));
  return html`<svg role="img" aria-label="${[caption, ...labels].join("; ")}" viewBox="${-margin} 0 ${margin + width} ${height}" width="${(margin + width) * scale}" height="${height * scale}">${texts}${squares}</svg>`;
}

export const figures = (pictures: readonly Picture[]) =>
  pictures.length > 0 &&
  html`<div class="pictures">${pictures.map((picture) => html`<figure>${grid(picture)}${picture.caption && html`<figcaption>${picture.caption}</figcaption>`}</figure>`)}</div>`;

/** One key for all of these pictures. */
export function legendOf(pictures: readonly Picture[]) {
  const keys = new Map<string, { color: string; label: string; symbols: Set<string> }>();
  for (const [symbol, { color, label }] of pictures.flatMap(({ legend }) => Object.entries(legend))) {
    const key = keys.get(color + label) ?? { color, label, symbols: new Set<string>() };
    keys.set(color + label, key);
    if (symbol !== label) key.symbols.add(symbol);
  }
  const items = [...keys.values()].map(
    ({ color, label, symbols }) =>
      html`<li class="key"><svg aria-hidden="true" width="12" height="12"><rect width="12" height="12" rx="3" fill="${color}"/></svg>${symbols.size > 0 && html`<code>${[...symbols].join(" ")}</code> `}${label}</li>`,
  );
  return items.length > 0 && html`<ul class="legend">${items}</ul>`;
}
