import { fenceFor } from "../../text/markdown.ts";

// A group may hold groups of its own, one deep.
const GROUP = String.raw`\s*\{((?:[^{}]|\{[^{}]*\})*)\}`;
const command = (names: string, groups = 1) =>
  new RegExp(String.raw`\\(?:${names})\*?(?:\[[^\]]*\])?${GROUP.repeat(groups)}`, "g");

/** Code, comments, escapes and mathematics. One pass takes them all, since each can hold the others' marks. */
const LITERAL = new RegExp(
  [
    String.raw`\\begin\{(verbatim|lstlisting)\}(?:\[.*\])?\n?([^]*?)\n?\\end\{\1\}`,
    String.raw`\\verb([^a-z*])(.*?)\3`,
    String.raw`\\(?:texttt|url)\{([^{}]*)\}`,
    String.raw`\\[\\%$&#_{}]`,
    String.raw`%.*(?:\n[ \t]*(?=\S))?`,
    String.raw`\$\$[^]*?\$\$|\$(?:\\.|[^$\\])*\$|\\\[[^]*?\\\]|\\\([^]*?\\\)`,
  ].join("|"),
  "g",
);

const REWRITES: [RegExp, string][] = [
  [/^[ \t]+/gm, ""],
  [/``|''/g, '"'],
  [/`/g, "'"],
  [/---/g, "—"],
  [/--/g, "–"],
  [/~|\\[, ]/g, " "],
  [command("problemname"), ""],
  [command("illustration", 3), ""],
  [command("includegraphics"), ""],
  [command("section"), "\n## $1\n\n"],
  [command("subsection|subsubsection"), "\n### $1\n\n"],
  [/\\begin\{(Input|Output|Interaction)\}/g, "\n## $1\n\n"],
  [command("textbf"), "**$1**"],
  [command("emph|textit"), "*$1*"],
  [command("href", 2), "[$2]($1)"],
  [/\\item\b\s*/g, "- "],
  [/\\(begin|end)\{(itemize|enumerate|center|quote|Input|Output|Interaction)\}/g, "\n"],
  [/\\(ldots|dots|textellipsis)\b(\{\})?/g, "…"],
  [/\\(noindent|nextsample|remainingsamples|problemname)\b/g, ""],
  [/\n{3,}/g, "\n\n"],
];

function literalMarkdown(whole: string, block: string | undefined, code: string | undefined): string {
  if (block !== undefined) return `\n${fenceFor(block, 3)}\n${block}\n${fenceFor(block, 3)}\n`;
  if (code !== undefined) return fenceFor(code, 1) + code + fenceFor(code, 1);
  return whole === "\\\\" ? "  " : whole.replace(/^\\\[|\\\]$/g, "$$$$").replace(/^\\\(|\\\)$/g, "$$");
}

/** The everyday part of LaTeX as Markdown. Mathematics stays as it is, and so do the commands in `unconverted`. */
export function markdownFromLatex(latex: string): { markdown: string; unconverted: string[] } {
  const literals: string[] = [];
  const bare = latex.replace(LITERAL, (whole, _environment, block, _mark, verbatim, typed) => {
    if (whole.startsWith("%")) return "";
    const code = verbatim ?? typed?.replace(/\\([%$&#_])/g, "$1");
    return `\ue000${literals.push(literalMarkdown(whole, block, code)) - 1}\ue001`;
  });
  const text = REWRITES.reduce((result, [pattern, markdown]) => result.replace(pattern, markdown), bare);
  return {
    markdown: text.replace(/\ue000(\d+)\ue001/g, (_, index) => literals[Number(index)] ?? "").trim(),
    unconverted: [...new Set(text.match(/\\begin\{\w+\*?\}|\\(?!end\b)[a-z]+/gi))],
  };
}
