import type { Version } from "../../contest/visibility/challenge-view.ts";
import type { ContestView } from "../../contest/visibility/view.ts";
import { figureOf, isBetter, type Measure, type Scale } from "../../model/merit.ts";
import { briefMerit, figureText } from "../../text/figures.ts";
import { html } from "../html.ts";
import { golferName, golferText } from "./names.ts";
import { moment, utcText } from "./time.ts";

const MAX_DOTS = 60;

/** The versions that set a record. Of those that came at the same moment, only the best ever held it. */
export function recordSteps(versions: readonly Version[], scale: Scale, measure: Measure): Version[] {
  const steps: Version[] = [];
  for (const version of versions) {
    const last = steps.at(-1);
    const isMeasured = version[measure] !== null && (!scale.best || version.score !== undefined);
    if (!isMeasured || (last && !isBetter(scale, version, last, measure))) continue;
    if (last?.time === version.time) steps.pop();
    steps.push(version);
  }
  return steps;
}

/** A few round numbers that enclose the figures. They are whole, or not below zero, if the figures are. */
function ticksOver(figures: readonly number[]): number[] {
  const [low, high] = [Math.min(...figures), Math.max(...figures)];
  // The first keeps the ticks apart where the figures are huge and close.
  const least = Math.max(Math.abs(high) * 1e-9, figures.every(Number.isInteger) ? 1 : 1e-6);
  const rough = Math.max(least, high / 3 - low / 3 || Math.abs(high) / 10);
  const power = 10 ** Math.floor(Math.log10(rough));
  const gap = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const below = Math.ceil(low / gap) - 1;
  const first = low < 0 ? below : Math.max(0, below);
  return Array.from(
    { length: Math.max(1, Math.ceil(high / gap) - first) + 1 },
    (_, index) => (first + index) * gap,
  );
}

/** Positions are percentages, so that the chart fills any width while its text keeps its size. */
export function recordChart(view: ContestView, steps: readonly Version[], measure: Measure, until: number) {
  const [first, last] = [steps[0], steps.at(-1)];
  if (!first || !last) return undefined;
  const figure = (version: Version) => figureOf(version, measure);
  const named = (version: Version) =>
    version.score === undefined
      ? `${figureText(figure(version))} ${measure}`
      : briefMerit(version, version.unit);
  const holder = html`<b>${named(last)}</b> by ${golferName(view, last.golfer)}`;
  if (first === last)
    return html`<p class="caption">${holder} has stood since the first entry, ${moment(first.time)}.</p>`;
  const ticks = ticksOver([figure(first), figure(last)]);
  const [low = 0, high = 1] = [ticks[0], ticks.at(-1)];
  const x = (time: number) => ((96 * (time - first.time)) / Math.max(1, until - first.time)).toFixed(2);
  const y = (value: number) => ((100 * (high - value)) / (high - low)).toFixed(2);
  const line = `M0 ${y(figure(first))}${steps.map((step) => `H${x(step.time)}V${y(figure(step))}`).join("")}H100`;
  const grid = ticks.map(
    (tick) =>
      html`<line x2="100%" y1="${y(tick)}%" y2="${y(tick)}%"/><text x="-10" y="${y(tick)}%" dy="4">${figureText(tick)}</text>`,
  );
  const dots = steps
    .slice(-MAX_DOTS)
    .map(
      (step) =>
        html`<circle cx="${x(step.time)}%" cy="${y(figure(step))}%" r="4"><title>${named(step)} by ${golferText(view, step.golfer)}, ${utcText(step.time)}</title></circle>`,
    );
  const way = ["Down from", "From", "Up from"][Math.sign(figure(last) - figure(first)) + 1];
  return html`<figure class="chart"><figcaption class="caption">${way} ${figureText(figure(first))} to ${holder}</figcaption>
<svg role="img" aria-label="The record over time">${grid}<svg viewBox="0 0 100 100" preserveAspectRatio="none"><path class="area" d="${line}V100H0z"/><path class="line" d="${line}"/></svg>${dots}</svg>
<p class="axis">${moment(first.time)}${moment(until)}</p></figure>`;
}
