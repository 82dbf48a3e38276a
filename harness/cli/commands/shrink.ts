import { openContest } from "../../contest/contest.ts";
import { type ShrinkReport, shrink } from "../../operations/shrink.ts";
import { PROOF_CASES } from "../../shrink/fresh-cases.ts";
import { NotPassingError, type Progress, type Step } from "../../shrink/shrinker.ts";
import { figureText } from "../../text/figures.ts";
import { grouped, plural } from "../../text/phrases.ts";
import { visible, visibleLine } from "../../text/visible.ts";
import { command, text } from "../command.ts";
import { failureLines } from "../failure-report.ts";
import { withProgress } from "../progress.ts";
import { localSolutionOptions } from "../solution-options.ts";
import { color, EXIT, print, printJson, warn, warnAll } from "../terminal.ts";

function progressLine({ phase, size, variants, cases = 0 }: Progress, unit: string): string {
  const best = `${grouped(size)} ${unit}`;
  if (phase === "proving") return `Proving ${best}: ${plural(cases, "case")}`;
  return phase === "packing" ? `Packing ${best}` : `Shrinking: ${best} after ${plural(variants, "variant")}`;
}

function stepLines({ rule, saved, from, to }: Step): string[] {
  const change = color.dim(`        ${visibleLine(from)}  →  ${visibleLine(to)}`);
  return [`${`-${saved}`.padStart(6)}  ${rule}`, ...(from ? [change] : [])];
}

function closingLines(report: ShrinkReport, out: string | undefined): string[] {
  const { by, before, cases, steps, source, score, scoreBefore } = report;
  const random = cases.random > 0 ? ` and ${plural(cases.random, "random one")}` : "";
  const repeats =
    cases.random < PROOF_CASES && cases.drawn > 0 ? `, all that ${grouped(cases.drawn)} draws gave` : "";
  const result = steps.length
    ? `${grouped(before)} → ${grouped(report[by] ?? 0)} ${by}`
    : `Found nothing shorter than ${grouped(before)} ${by}`;
  const lines = [`${result}. It passes ${plural(cases.fixed, "fixed case")}${random}${repeats}.`];
  if (score !== undefined && scoreBefore !== undefined) {
    const [was, is] = [scoreBefore, score].map(figureText);
    lines.push(
      `Its score ${was === is ? `stays at ${is}` : `goes from ${was} to ${is}`}. No step may make that worse.`,
    );
  }
  if (!report.isExhausted)
    lines.push("The search was not finished: run it again on the result, or give it more --seconds.");
  if (out !== undefined) return [...lines, `Wrote ${visibleLine(out)}.`];
  return [...lines, source === null ? "It is not text, so give --out to keep it." : visible(source)];
}

export default command(
  "shrink <id> <file>",
  "Find a shorter form of a passing solution",
  (parser) =>
    localSolutionOptions(parser).options({
      out: text("The file to write; the source is never overwritten"),
      seconds: { type: "number", default: 60, describe: "How long to search; proving takes longer" },
      variants: { type: "number", describe: "The most variants to run" },
      by: { choices: ["bytes", "chars"], default: "bytes", describe: "What to count" } as const,
    }),
  async (args) => {
    const contest = openContest(args.root);
    const stopping = new AbortController();
    const stop = () => {
      warn("Proving the best so far. Ctrl-C again stops at once.");
      stopping.abort();
    };
    process.once("SIGINT", stop);
    try {
      const report = await withProgress("Shrinking", (setLine) =>
        shrink(contest, {
          ...args,
          challenge: args.id,
          signal: stopping.signal,
          onProgress: (progress) => setLine(() => progressLine(progress, args.by)),
        }),
      );
      warnAll(report.notices);
      if (args.json) printJson(report);
      else print([...report.steps.flatMap(stepLines), ...closingLines(report, args.out)].join("\n"));
      return EXIT.fine;
    } catch (error) {
      if (!(error instanceof NotPassingError)) throw error;
      warn(`golf: ${error.message}`, "red");
      const { failure } = error.judgement;
      if (args.json) printJson({ error: error.message, verdict: error.judgement.verdict, failure });
      else if (failure) print(failureLines(failure).join("\n"));
      return EXIT.failed;
    } finally {
      process.off("SIGINT", stop);
    }
  },
);
