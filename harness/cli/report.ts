import { conventionPhrase } from "../judge/convention-phrase.ts";
import type { Report } from "../operations/check.ts";
import { grouped, plural } from "../text/phrases.ts";
import { shellLine } from "../text/shell.ts";
import { visibleLine } from "../text/visible.ts";
import type { SolutionArgs } from "./solution-options.ts";
import { color, print } from "./terminal.ts";

export function sizePhrase({
  bytes,
  chars,
  flagBytes,
}: Pick<Report, "bytes" | "chars" | "flagBytes">): string {
  const details = [
    flagBytes > 0 && `${flagBytes} for flags`,
    chars === null ? "not UTF-8" : chars !== bytes && plural(chars, "char"),
  ].filter(Boolean);
  return plural(bytes, "byte") + (details.length ? ` (${details.join(", ")})` : "");
}

function parPhrase({ bytes, par }: Report): string {
  if (par === null) return "";
  return bytes === par
    ? ", level with par"
    : `, ${grouped(Math.abs(bytes - par))} ${bytes < par ? "under" : "over"} par`;
}

export function headline(report: Report): string {
  const { verdict, cases, language } = report;
  if (verdict === "pass") {
    const size = color.bold(sizePhrase(report));
    return `${color.green(color.bold("pass"))}  ${size} of ${visibleLine(language)}${parPhrase(report)}; ${plural(cases.total, "case")}`;
  }
  const passed = `${grouped(cases.passed)} of ${plural(cases.total, "case")} passed`;
  return `${color.red(color.bold(verdict))}  ${sizePhrase(report)} of ${visibleLine(language)}; ${passed}`;
}

const REPLAYED = [
  "lang",
  "flags",
  "exact",
  "minify",
  "kind",
  "entry",
  "style",
  "strings",
  "input",
  "newline",
  "output",
  "format",
  "root",
  "server",
];

export function replayCommand(args: SolutionArgs, seed: string): string {
  const options = [...REPLAYED, ...(args.sandbox === "off" ? ["sandbox"] : [])].flatMap((name) => {
    const value = args[name];
    if (value === undefined) return [];
    if (typeof value === "boolean") return [value ? `--${name}` : `--no-${name}`];
    return String(value).startsWith("-") ? [`--${name}=${value}`] : [`--${name}`, String(value)];
  });
  return visibleLine(shellLine(["golf", "check", args.id, args.file, ...options, "--seed", seed]));
}

export async function printReport(report: Report, args: SolutionArgs): Promise<void> {
  const { convention, failure, seed } = report;
  const called = convention && visibleLine(conventionPhrase(convention));
  print(headline(report));
  if (!failure) return print(color.dim(`      ${called}`));
  const { failureLines, field } = await import("./failure-report.ts");
  const replay = seed ? field("replay", [replayCommand(args, seed)]) : [];
  print([...field("called as", called ? [called] : []), ...failureLines(failure), ...replay].join("\n"));
}
