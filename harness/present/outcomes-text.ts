import type { ShownOutcomes } from "../challenge/describe.ts";
import type { Value } from "../model/type.ts";
import { grouped } from "../text/phrases.ts";

const percent = (chance: number) => `${Number((100 * chance).toPrecision(3))}%`;

/** What an example of a random challenge may give: a heading, and an item for each outcome that is shown. */
export function outcomesText(
  outcomes: ShownOutcomes | null,
  write: (value: Value) => string,
): { label: string; items: string[] } {
  if (!outcomes) return { label: "any of", items: ["very many results"] };
  const { count, values, chances = [] } = outcomes;
  const isEven = chances.every((chance) => chance === 1 / count);
  const items = values.map(
    (value, at) => write(value) + (isEven ? "" : ` (${percent(chances[at] as number)})`),
  );
  const rest = count > values.length ? [`and ${grouped(count - values.length)} more`] : [];
  return { label: count === 1 ? "always" : "any of", items: [...items, ...rest] };
}
