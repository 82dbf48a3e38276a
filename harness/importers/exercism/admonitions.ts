/** A fenced block such as `~~~~exercism/note`, which ends at a fence that is as long, or else with the text. */
const ADMONITION = /^( *)(([~`])\3{2,}) *exercism\/(\w+) *\n([\s\S]*?)(?:^ *\2\3* *$|(?![\s\S]))/gm;

/** Exercism shows its notes and cautions as prose, but to any other reader of Markdown they are code. They become quotations. */
export function withAdmonitionsQuoted(markdown: string): string {
  return markdown.replace(ADMONITION, (_, indent: string, _fence, _sign, type: string, body: string) => {
    const label = `**${type.replace(/^./, (first) => first.toUpperCase())}**`;
    const lines = body.trimEnd().split("\n");
    const inner = lines.map((line) => (line.startsWith(indent) ? line.slice(indent.length) : line));
    // Without the last newline, a paragraph right after the block would become part of the quotation.
    return `${[label, "", ...inner].map((line) => `${indent}>${line && ` ${line}`}`).join("\n")}\n`;
  });
}
