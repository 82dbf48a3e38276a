// Tells a golfer what is wrong with a solution's randomness.

import type { Picture } from "../../challenge/hooks.ts";
import { briefList } from "../../challenge/outcomes.ts";
import type { Value } from "../../model/type.ts";
import { clip, grouped } from "../../text/phrases.ts";
import { latin1Of } from "../../text/utf8.ts";
import { type Fault, FIT } from "../fault.ts";
import type { Flaw } from "./sample.ts";
import type { Study } from "./studies.ts";

interface Circumstances {
  source: Uint8Array;
  kind: "function" | "program";
  /** More runs might have cleared it. */
  isOutOfTime?: boolean;
}

/** A flaw that takes more runs than this to prove is a slight one. */
const SLIGHT_RUNS = 1000;
const CHART = { rows: 24, width: 30, labelLength: 32 };
const BAR = "█";
const SHORTFALL = "░";

/** In AWK, `srand()` with no argument takes the time. */
const READS_CLOCK = /time(?!s\b)|clock|\bdate|epoch|seconds|\bnow\b|\bsrand\(\s*\)|randomize/i;
const DRAWS_NUMBERS = /rand/i;

const named = ({ values }: Study, numbers: number[]) =>
  briefList(numbers.map((number) => values[number] as Value));

/** The likely cause, where the source and the results both point to it. */
function adviceOn(flaw: Flaw, { sample }: Study, { source, kind }: Circumstances): string {
  const text = latin1Of(source);
  const repeatsItself = flaw === "constant" || flaw === "dependent" || sample.patterns.hasLongStreaks;
  if (flaw === "streaks" || (repeatsItself && READS_CLOCK.test(text)))
    return ". It seems to be seeded from the clock, and runs within the same second get the same seed. Seed it from something that changes with every run, such as the microseconds";
  if (flaw !== "constant" || !DRAWS_NUMBERS.test(text)) return "";
  return kind === "program"
    ? ". A program starts afresh for each run, so a generator that is not seeded gives the same numbers every time"
    : ". A generator that gets the same seed in each call gives the same numbers every time";
}

/** Such as "4 came up 212 times in 900 runs, where about 150 were due". */
function furthestOff({ sample, outcomes, values }: Study): string {
  const { runs, counts } = sample;
  const rows = (outcomes?.chances ?? []).map((chance, number) => {
    const [count, due] = [counts.get(number) ?? 0, chance * runs];
    return { number, count, due, distance: (count - due) ** 2 / due };
  });
  const { number, count, due } = rows.reduce((worst, row) => (row.distance > worst.distance ? row : worst));
  const value = briefList([values[number] as Value]);
  return `${value} came up ${grouped(count)} times in ${grouped(runs)} runs, where about ${grouped(Math.round(due))} were due`;
}

function messageOf(flaw: Flaw, study: Study, { isOutOfTime }: Circumstances): string {
  const { sample } = study;
  const { results, period } = sample.patterns;
  const runs = `${grouped(sample.runs)} runs`;
  switch (flaw) {
    case "constant":
      return `is not random: it gave ${named(study, [...sample.counts.keys()])} in all ${runs}`;
    case "cycle":
      return `is not random: its results repeat in a cycle of ${grouped(period)}: ${named(study, results.slice(0, period))}`;
    case "streaks":
      return "is not random: it gives the same result many times in a row";
    case "missing":
      // The message of a timeout is shown for a hidden case too, so it names no outcome.
      if (isOutOfTime) return "never gave some of the outcomes, in all the runs that there was time for";
      return `never gave ${named(study, sample.missing)} in ${runs}`;
    case "uneven":
      return `is not fair: ${furthestOff(study)}`;
    case "dependent":
      return `is not fair: over ${runs}, its earlier results helped to predict the next one`;
  }
}

function gistOf(flaw: Flaw, study: Study): string {
  const { sample } = study;
  if (flaw === "constant") return `only ${named(study, [...sample.counts.keys()])}`;
  if (flaw === "missing") return `no ${named(study, sample.missing)}`;
  return flaw === "uneven" ? "other proportions" : "predictable results";
}

/** A bar for each result. Where there are too many, those are the commonest and the rarest. */
function chartOf({ sample, values, outcomes }: Study): Picture {
  const { runs, counts, isFair } = sample;
  const all = values.map((value, number) => ({
    value,
    count: counts.get(number) ?? 0,
    due: isFair ? (outcomes?.chances[number] ?? 0) * runs : 0,
  }));
  const isCut = all.length > CHART.rows;
  if (isCut) all.sort((a, b) => b.count - a.count).splice(CHART.rows / 2, all.length - CHART.rows);
  const scale = CHART.width / Math.max(...all.flatMap(({ count, due }) => [count, due]));
  return {
    caption: `Counts in ${grouped(runs)} runs${isCut ? `: the commonest and the rarest of ${grouped(values.length)} results` : ""}`,
    rows: all.map(({ count, due }) =>
      BAR.repeat(count && Math.max(1, Math.round(count * scale))).padEnd(Math.round(due * scale), SHORTFALL),
    ),
    labels: all.map(
      ({ value, count }) => `${clip(JSON.stringify(value), CHART.labelLength)}: ${grouped(count)}`,
    ),
    legend: {
      [BAR]: { label: "seen", color: "#3b82c4" },
      ...(isFair && { [SHORTFALL]: { label: "short of its share", color: "#e0a23c" } }),
    },
  };
}

export function faultOf(flaw: Flaw, study: Study, circumstances: Circumstances): Fault {
  const isConstant = flaw === "constant";
  return {
    // An outcome may only be rare, so a faster machine could yet find it.
    verdict: circumstances.isOutOfTime && !isConstant ? "timeout" : "wrong",
    message: messageOf(flaw, study, circumstances) + adviceOn(flaw, study, circumstances),
    fit: FIT.answered,
    item: study.item,
    sampled: {
      counts: chartOf(study),
      gist: gistOf(flaw, study),
      isConstant,
      isSlight: (flaw === "uneven" || flaw === "dependent") && study.sample.runs > SLIGHT_RUNS,
    },
  };
}
