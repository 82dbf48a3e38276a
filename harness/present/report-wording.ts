// What a report says. The terminal and the browser only lay it out, and each escapes it in its own way.

import type { SubmitReport } from "../contest/submissions/placing.ts";
import type { Alternative } from "../judge/alternatives.ts";
import type { Report, Timing } from "../judge/report.ts";
import type { Value } from "../model/type.ts";
import type { Verdict } from "../model/verdict.ts";
import type { Score } from "../solution/solution.ts";
import { meritPhrase } from "../text/figures.ts";
import { clip, grouped, plural } from "../text/phrases.ts";
import { visibleLine } from "../text/visible.ts";
import { conventionPhrase } from "./convention-phrase.ts";

/** For a heading. A line of text starts with the verdict's own name, which scripts look for. */
export const VERDICT_TITLES: Record<Verdict, string> = {
  pass: "Pass",
  wrong: "Wrong answer",
  error: "Error",
  "compile-error": "Does not compile",
  timeout: "Out of time",
  "memory-limit": "Out of memory",
  "output-limit": "Too much output",
};

export function sizePhrase({ bytes, chars, flagBytes }: Score): string {
  const details = [
    flagBytes > 0 && `${grouped(flagBytes)} for flags`,
    chars === null ? "not UTF-8" : chars !== bytes && plural(chars, "char"),
  ].filter(Boolean);
  return plural(bytes, "byte") + (details.length ? ` (${details.join(", ")})` : "");
}

/** The size, after the score if there is one. */
export const resultPhrase = (result: Score & Pick<Report, "score" | "unit">) =>
  meritPhrase(result, result.unit && visibleLine(result.unit), sizePhrase(result));

/** Which cases a score was taken on. A golfer's own copy of a challenge often lacks the hidden ones. */
export function scoredOnSentence({ scoredOn }: Report): string | undefined {
  if (!scoredOn) return undefined;
  const { fixed, hidden } = scoredOn;
  return hidden > 0
    ? `Scored on ${grouped(fixed)} visible and ${plural(hidden, "hidden case")}.`
    : `Scored on ${plural(fixed, "visible case")}, and on no hidden ones.`;
}

function parPhrase(bytes: number, par: number): string {
  return bytes === par
    ? "level with par"
    : `${grouped(Math.abs(bytes - par))} ${bytes < par ? "under" : "over"} par`;
}

/** The phrase after the verdict. It is in two parts, so that the size can be stressed. */
export function summaryOf(report: Report): { size: string; rest: string } {
  const { verdict, language, bytes, par, cases, variants } = report;
  const total = plural(cases.total, "case");
  const outcome =
    verdict === "pass"
      ? `${par === null ? "" : `, ${parPhrase(bytes, par)}`}; ${total}${variants ? ` and ${plural(variants, "variant")}` : ""}`
      : `; ${cases.total > 1 && verdict !== "compile-error" ? `stopped at the first failure among ${total}` : total}`;
  return { size: resultPhrase(report), rest: `of ${language}${outcome}` };
}

/** Missing where the solution could not be called. */
export function calledAs({ convention }: Report): { label: string; text: string } | undefined {
  return convention ? { label: "called as", text: conventionPhrase(convention) } : undefined;
}

/** While a solution is being judged. */
export function stuckSentence(input: readonly Value[] | undefined): string {
  if (!input) return "Still running its top level, before any call…";
  return input.length > 0
    ? `Still running on ${visibleLine(clip(JSON.stringify(input), 200))}…`
    : "Still running…";
}

/** While the ways to call a solution that were too slow for a short look get the full time limit, one by one. */
export const deferredSentence = (place: number, count: number) =>
  `Giving each way to call it the full time limit: ${grouped(place)} of ${grouped(count)}`;

/** What would make a failed answer pass. The front end says how to choose that. */
export function alternativeSentence({ language, flags }: Alternative): string {
  const ways = [language && `as ${language.name}`, flags !== undefined && `with the flags ${flags}`];
  return `It passes the visible cases ${ways.filter(Boolean).join(" ")}${flags === undefined ? "" : ", at no extra cost"}.`;
}

export const minifyTip = (bytes: number) =>
  `Minified, it is ${plural(bytes, "byte")} and passes too: add --minify.`;

export function timingSentence({ solutionMs, referenceMs }: Timing): string {
  const ratio = referenceMs
    ? `, ${(solutionMs / referenceMs).toFixed(2)} times the reference's ${referenceMs} ms`
    : "";
  return `All cases take ${solutionMs} ms${ratio}. Speed does not affect a rank.`;
}

/** What became of a submission. */
export function placingSentences(report: SubmitReport & { kept?: boolean }): string[] {
  const { verdict, kept, file, repeated, unranked, golfer, language, bytes } = report;
  if (verdict !== "pass")
    return [kept ? "Rejected, but kept: it is judged again if the challenge changes." : "Not submitted."];
  const stored = `${repeated ? "Already stored" : "Stored"}${file ? ` as ${file}` : ""}.`;
  if (unranked) return [stored, `It takes no rank (${unranked}).`];
  const { rank, languageRank, points = 0, entryBytes = bytes, entryScore, score, unit } = report;
  if (rank === undefined) return [stored];
  const entry = meritPhrase({ score: entryScore, bytes: entryBytes }, unit);
  const earlier = entryBytes === bytes && entryScore === score ? "" : ` with an earlier entry of ${entry}`;
  return [
    stored,
    `${report.displayName ?? golfer} has rank ${rank} overall and ${languageRank} in ${language}${earlier}, for ${plural(points, "point")}.`,
  ];
}
