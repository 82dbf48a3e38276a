import type { Picture } from "../challenge/hooks.ts";
import { visibleLine } from "../text/visible.ts";
import { color } from "./terminal.ts";

export function pictureLines({ caption, rows, labels = [], legend }: Picture): string[] {
  const key = Object.entries(legend).flatMap(([symbol, { label }]) =>
    symbol === label ? [] : [`${symbol} ${label}`],
  );
  const heading = [caption, key.length > 0 && `(${key.join(", ")})`].filter(Boolean).join(" ");
  const names = labels.map((label) => `${visibleLine(label)} `);
  const width = Math.max(0, ...names.map(({ length }) => length));
  return [
    color.dim(visibleLine(heading)),
    ...rows.map((row, at) => (names[at] ?? "").padEnd(width) + visibleLine(row)),
  ];
}
