// Scores in words. The browser uses this file too.
import { grouped, plural } from "./phrases.ts";

/** For reading, so a fraction keeps about six digits. */
export const roundedFigure = (figure: number) =>
  Number(Math.abs(figure) < 1000 ? figure.toPrecision(6) : figure.toFixed(2));

/** A score or a size, with its thousands grouped. */
export function figureText(figure: number): string {
  return String(roundedFigure(figure)).replace(/\d+/, (whole) => grouped(Number(whole)));
}

/** "score 42 moves", or without a unit "score 42". */
export const scorePhrase = (score: number, unit?: string) =>
  `score ${figureText(score)}${unit ? ` ${unit}` : ""}`;

/** What a solution achieved: "87 bytes", or with a score "score 42 moves, 87 bytes". */
export function meritPhrase(
  { score, bytes }: { score?: number; bytes: number },
  unit?: string,
  size = plural(bytes, "byte"),
): string {
  return score === undefined ? size : `${scorePhrase(score, unit)}, ${size}`;
}

/** As `meritPhrase`, where there is room for one number: "87 bytes", "42 moves" or "score 42". */
export function briefMerit({ score, bytes }: { score?: number; bytes: number }, unit?: string): string {
  if (score === undefined) return plural(bytes, "byte");
  return unit ? `${figureText(score)} ${unit}` : scorePhrase(score);
}

/** "highest score wins, in moves". */
export const scalePhrase = ({ best = "lowest", unit }: { best?: string; unit?: string }) =>
  `${best} score wins${unit ? `, in ${unit}` : ""}`;
