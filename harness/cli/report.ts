import type { Alternative } from "../judge/alternatives.ts";
import type { Report } from "../judge/report.ts";
import {
  alternativeSentence,
  calledAs,
  minifyTip,
  scoredOnSentence,
  summaryOf,
  timingSentence,
} from "../present/report-wording.ts";
import { visibleLine } from "../text/visible.ts";
import { commandLine } from "./command-line.ts";
import type { SolutionArgs } from "./solution-options.ts";
import { color, print } from "./terminal.ts";

export function headline(report: Report): string {
  const { size, rest } = summaryOf(report);
  const verdict = color.bold(visibleLine(report.verdict));
  const start =
    report.verdict === "pass"
      ? `${color.green(verdict)}  ${color.bold(size)}`
      : `${color.red(verdict)}  ${size}`;
  return `${start} ${visibleLine(rest)}`;
}

function hintLines(alternative: Alternative, args: SolutionArgs): string[] {
  const { language, flags = args.flags } = alternative;
  const changed = { ...args, lang: language?.id ?? args.lang, flags };
  return [visibleLine(alternativeSentence(alternative)), commandLine("check", changed, {})];
}

export async function failureText(report: Report, args: SolutionArgs): Promise<string> {
  const { failure, seed, alternative, versionHint } = report;
  const call = calledAs(report);
  // It loads the diff library, which a pass has no use for.
  const { failureLines, field } = await import("./failure-report.ts");
  return [
    // A way to pass matters more than the failure, which may be a screen of a compiler's errors.
    ...(alternative ? field("hint", hintLines(alternative, args)) : []),
    ...(versionHint ? field("hint", versionHint.split(/(?<=\.) /).map(visibleLine)) : []),
    ...(call ? field(call.label, [visibleLine(call.text)]) : []),
    ...(failure ? failureLines(failure) : []),
    ...(seed ? field("replay", [commandLine("check", args, { seed })]) : []),
  ].join("\n");
}

export async function printReport(report: Report, args: SolutionArgs): Promise<void> {
  const { failure, minifiedBytes, timing } = report;
  print(headline(report));
  if (failure) return print(await failureText(report, args));
  const call = calledAs(report);
  const details = [
    call && color.dim(visibleLine(call.text)),
    scoredOnSentence(report),
    minifiedBytes !== undefined && minifyTip(minifiedBytes),
    timing && timingSentence(timing),
  ];
  for (const line of details) if (line) print(`      ${line}`);
}
