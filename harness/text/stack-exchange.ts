import { visiblePieces } from "./bytes.ts";
import { roundedFigure } from "./figures.ts";
import { hexDump, readHexDump } from "./hex-dump.ts";
import { fenceFor, markdownText } from "./markdown.ts";
import { visibleLine } from "./visible.ts";

export interface Answer {
  language: string;
  source: Buffer;
  flags: string;
  bytes: number;
  flagBytes: number;
  earlier: number[];
  /** For a challenge that ranks by a score. `earlier` then holds scores, not sizes. */
  score?: number;
  unit?: string;
}

/** It reads back as the same text. */
function codeSpan(text: string): string {
  const entity = (character: string) => `&#${character.codePointAt(0)};`;
  if (visibleLine(text) !== text) return `<code>${text.replace(/[^a-z\d =-]/giu, entity)}</code>`;
  const fence = fenceFor(text, 1);
  // Markdown drops one space at each end, unless there is nothing else.
  const isPadded = fence.length > 1 || /^ .*[^ ].* $/.test(text);
  return isPadded ? `${fence} ${text} ${fence}` : fence + text + fence;
}

/** The size comes first, since that is what a reader of the header takes for the count. */
function headerFigures({ bytes, earlier, score, unit }: Answer): string {
  const struck = earlier.map((figure) => `<s>${roundedFigure(figure)}</s> `).join("");
  const size = `${bytes} ${bytes === 1 ? "byte" : "bytes"}`;
  if (score === undefined) return struck + size;
  // A second number of bytes could be taken for the size.
  const named = unit && !/byte|char/i.test(unit) ? ` ${markdownText(unit)}` : "";
  return `${size}, score ${struck}${roundedFigure(score)}${named}`;
}

export function answerMarkdown(answer: Answer): string {
  const { language, source, flags, flagBytes } = answer;
  const name = markdownText(language) + (flags ? ` ${codeSpan(flags)}` : "");
  const isPrintable = visiblePieces(source).every(({ escaped, text }) => !escaped || text === "\\t");
  // A source that looks like a dump would be read as one.
  const isPlain = isPrintable && !readHexDump(source.toString());
  const code = isPlain ? source.toString() : hexDump(source);
  const cause = isPrintable ? "looks like a hex dump itself" : "has unprintable bytes";
  const fence = fenceFor(code, 3);
  return [
    `# ${name}, ${headerFigures(answer)}`,
    ...(isPlain ? [] : [`The source ${cause}; \`xxd -r\` reverses this hex dump.`]),
    `${fence}\n${code}\n${fence}`,
    ...(flagBytes ? [`The count includes ${flagBytes} for flags.`] : []),
  ].join("\n\n");
}
