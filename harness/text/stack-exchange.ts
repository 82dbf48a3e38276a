import { visiblePieces } from "./bytes.ts";
import { fenceFor, markdownText } from "./markdown.ts";
import { visibleLine } from "./visible.ts";

export interface Answer {
  language: string;
  source: Buffer;
  flags: string;
  bytes: number;
  flagBytes: number;
  earlier: number[];
}

/** As xxd writes it, so that `xxd -r` gives the bytes back. */
export function hexDump(bytes: Buffer): string {
  return Array.from({ length: Math.ceil(bytes.length / 16) }, (_, row) => {
    const part = bytes.subarray(row * 16, row * 16 + 16);
    const hex = part.toString("hex").replace(/.{4}(?!$)/g, "$& ");
    return `${(row * 16).toString(16).padStart(8, "0")}: ${hex.padEnd(39)}  ${part.toString("latin1").replace(/[^ -~]/g, ".")}`;
  }).join("\n");
}

function codeSpan(text: string): string {
  const fence = fenceFor(text, 1);
  return fence.length > 1 ? `${fence} ${text} ${fence}` : fence + text + fence;
}

export function answerMarkdown({ language, source, flags, bytes, flagBytes, earlier }: Answer): string {
  const struck = earlier.map((size) => `<s>${size}</s> `).join("");
  const name = markdownText(language) + (flags ? ` ${codeSpan(visibleLine(flags))}` : "");
  const isPrintable = visiblePieces(source).every(({ escaped, text }) => !escaped || text === "\\t");
  const code = isPrintable ? source.toString() : hexDump(source);
  const fence = fenceFor(code, 3);
  return [
    `# ${name}, ${struck}${bytes} ${bytes === 1 ? "byte" : "bytes"}`,
    ...(isPrintable ? [] : ["The source has unprintable bytes; `xxd -r` reverses this hex dump."]),
    `${fence}\n${code}\n${fence}`,
    ...(flagBytes ? [`The count includes ${flagBytes} for flags.`] : []),
  ].join("\n\n");
}
