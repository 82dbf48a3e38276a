import type { Picture } from "../challenge/hooks.ts";
import { visibleLine } from "../text/visible.ts";
import { color } from "./terminal.ts";

export function pictureLines({ caption, rows, legend }: Picture): string[] {
  const key = Object.entries(legend).flatMap(([symbol, { label }]) =>
    symbol === label ? [] : [`${symbol} ${label}`],
  );
  const heading = [caption, key.length > 0 && `(${key.join(", ")})`].filter(Boolean).join(" ");
  return [color.dim(visibleLine(heading)), ...rows.map(visibleLine)];
}
