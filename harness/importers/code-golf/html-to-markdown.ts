import type TurndownService from "turndown";
import { fenceFor } from "../../text/markdown.ts";

export const SITE = "https://code.golf/";

/** An address on code.golf's pages, as it is written in Markdown. Only those of the web are kept. */
export function addressOf(written: string): string | undefined {
  const url = URL.canParse(written, SITE) ? new URL(written, SITE) : undefined;
  return url?.protocol.startsWith("http") ? url.href.replace(/[()]/g, "\\$&") : undefined;
}

const SCRIPTS = {
  SUP: { sign: "^", letters: "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿⁱ" },
  SUB: { sign: "\\_", letters: "₀₁₂₃₄₅₆₇₈₉₊₋ₙᵢ" },
};

/** Markdown has no superscripts or subscripts, but Unicode has the commonest. */
function script(content: string, { sign, letters }: (typeof SCRIPTS)["SUP"]): string {
  const small = [...content].map((each) => letters["0123456789+-ni".indexOf(each)]);
  if (small.every(Boolean)) return small.join("");
  if (/^(st|nd|rd|th)$/.test(content)) return content;
  return sign + (/^\w+$/.test(content) ? content : `(${content})`);
}

function codeSpan(text: string): string {
  const [fence, gap] = [fenceFor(text, 1), /^`|`$/.test(text) ? " " : ""];
  return fence + gap + text + gap + fence;
}

/** Text in `code` with its superscripts and subscripts still marked. */
function codeText(node: Node): string {
  if (!node.hasChildNodes()) return node.nodeName === "BR" ? "\n" : (node.textContent ?? "");
  const text = Array.from(node.childNodes, codeText).join("");
  const { nodeName } = node;
  return nodeName === "SUP" || nodeName === "SUB" ? script(text, SCRIPTS[nodeName]).replace(/^\\/, "") : text;
}

/** A `div` with one line of `pre` and then text, which the site lays out as an entry of a glossary. */
function isEntry({ nodeName, firstChild, lastChild }: Node): boolean {
  const isLine = firstChild?.nodeName === "PRE" && !firstChild.textContent?.includes("\n");
  return nodeName === "DIV" && isLine && lastChild?.nodeName === "#text";
}

function preformatted(node: HTMLElement): string {
  const text = codeText(node).replace(/^\n+|\s+$/g, "");
  const parent = node.parentNode as Node;
  if (isEntry(parent) || /^T[DH]$/.test(parent.nodeName))
    return `${text.split("\n").map(codeSpan).join(" ")} `;
  const fence = fenceFor(text, 3);
  return `\n\n${fence}\n${text}\n${fence}\n\n`;
}

/** Markdown's tables must have a header, so the first row serves as one. */
function table(node: HTMLElement, service: TurndownService): string {
  const cellsOf = (row: Element) =>
    Array.from(row.children).flatMap((cell) => [
      service
        .turndown(cell as HTMLElement)
        .replace(/\s*\n\s*/g, " ")
        .replaceAll("|", "\\|"),
      ...Array.from({ length: Math.min(Number(cell.getAttribute("colspan")), 100) - 1 }, () => ""),
    ]);
  const rows = Array.from(node.querySelectorAll("tr"), cellsOf);
  const width = Math.max(0, ...rows.map((row) => row.length));
  const line = (cell: (at: number) => string) =>
    `| ${Array.from({ length: width }, (_, at) => cell(at)).join(" | ")} |`;
  const lines = rows.map((row) => line((at) => row[at] ?? ""));
  lines.splice(
    1,
    0,
    line(() => "---"),
  );
  return width === 0 ? "" : `\n\n${lines.join("\n")}\n\n`;
}

export async function htmlToMarkdown(html: string): Promise<string> {
  const { default: Turndown } = await import("turndown");
  const service = new Turndown({ headingStyle: "atx", bulletListMarker: "-", emDelimiter: "*" });
  const usualEscape = service.escape.bind(service);
  // A dollar would start a formula, and the others a tag or an entity.
  service.escape = (text) => usualEscape(text).replace(/\$|<(?=[a-z/!])|&(?=#?\w+;)/gi, "\\$&");
  const rules: TurndownService.Rule[] = [
    { filter: (node) => /^(svg|script|style)$/i.test(node.nodeName), replacement: () => "" },
    { filter: "pre", replacement: (_, node) => preformatted(node) },
    {
      filter: (node) => /^(CODE|TT|KBD)$/.test(node.nodeName),
      replacement: (_, node) =>
        codeSpan(
          codeText(node)
            .replace(/\s*\n\s*/g, " ")
            .trim(),
        ),
    },
    { filter: isEntry, replacement: (content) => `\n- ${content}\n` },
    { filter: "sup", replacement: (content) => script(content, SCRIPTS.SUP) },
    { filter: "sub", replacement: (content) => script(content, SCRIPTS.SUB) },
    { filter: "table", replacement: (_, node) => table(node, service) },
    {
      filter: "a",
      replacement(content, node) {
        const address = addressOf(node.getAttribute("href") ?? "about:");
        return address ? `[${content}](${address})` : content;
      },
    },
  ];
  for (const [at, rule] of rules.entries()) service.addRule(`golf-${at}`, rule);
  return service.turndown(html).replace(/^ +$/gm, "");
}
