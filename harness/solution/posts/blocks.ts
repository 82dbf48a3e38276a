// Not a Markdown library: those change NUL and tabs in code, and refuse the "#Python" of older posts.
import { textOfHtml } from "./html.ts";

export interface Block {
  /** A `title` is a line that could be a header but is not marked as one, such as a bold line. */
  kind: "header" | "title" | "code" | "prose";
  /** Code as it is meant; anything else with its markup. */
  text: string;
  /** What sets code apart. `fenced` includes <pre>. */
  form?: "fenced" | "indented" | "span";
}

const FENCE = /^( {0,3})(`{3,}(?=[^`]*$)|~{3,}(?!~|.*?~~))/;
const INDENT = /^(?: {4}| {0,3}\t)/;
const UNDERLINE = /^ {0,3}(?:=+|-+)\s*$/;
const ELEMENT = /<(h[1-6]|pre)(?:\s[^<>]*)?>/i;

const isBlank = (line: string) => !/\S/.test(line);
export const isBold = (line: string) => /^\s*(?:<p>)?(?:\*\*|__|<b>|<strong>)/i.test(line);
const isComment = (line: string) => /^\s*<!--/.test(line) && line.trimEnd().endsWith("-->");

/** Takes a post apart a line at a time. */
class BlockReader {
  readonly blocks: Block[] = [];
  private at = 0;
  private isInParagraph = false;

  constructor(private readonly lines: string[]) {
    while (this.at < lines.length) {
      const line = lines[this.at++] as string;
      if (isBlank(line) || (isComment(line) && !INDENT.test(line))) {
        this.isInParagraph = false;
        continue;
      }
      const block =
        this.fenced(line) ??
        this.indented(line) ??
        this.header(line) ??
        this.element(line) ??
        this.text(line);
      this.blocks.push(block);
      this.isInParagraph = block.kind === "prose";
    }
  }

  private takeWhile(belongs: (line: string) => boolean): string[] {
    const start = this.at;
    while (this.at < this.lines.length && belongs(this.lines[this.at] as string)) this.at++;
    return this.lines.slice(start, this.at);
  }

  private fenced(line: string): Block | undefined {
    const [, indent = "", fence] = FENCE.exec(line) ?? [];
    if (!fence) return undefined;
    const closing = new RegExp(`^ {0,3}${fence[0]}{${fence.length},}\\s*$`);
    const lines = this.takeWhile((each) => !closing.test(each));
    this.at++;
    const margin = new RegExp(`^ {0,${indent.length}}`);
    return { kind: "code", form: "fenced", text: lines.map((each) => each.replace(margin, "")).join("\n") };
  }

  private indented(line: string): Block | undefined {
    if (this.isInParagraph || !INDENT.test(line)) return undefined;
    const lines = [line, ...this.takeWhile((each) => INDENT.test(each) || isBlank(each))];
    while (isBlank(lines.at(-1) as string)) lines.pop();
    const text = lines.map((each) => (INDENT.test(each) ? each.replace(INDENT, "") : "")).join("\n");
    return { kind: "code", text, form: "indented" };
  }

  private header(line: string): Block | undefined {
    const marks = /^ {0,3}#{1,6}/.exec(line)?.[0];
    // The # of C# closes no header.
    if (marks)
      return {
        kind: "header",
        text: line
          .slice(marks.length)
          .trim()
          .replace(/(?<!#|\b[CF])#+$/, ""),
      };
    if (ELEMENT.test(line) || !UNDERLINE.test(this.lines[this.at] ?? "")) return undefined;
    this.at++;
    return { kind: "header", text: line };
  }

  /** HTML may start and end anywhere in a line. What follows it is read as a line of its own. */
  private element(line: string): Block | undefined {
    const opening = ELEMENT.exec(line);
    if (!opening) return undefined;
    const [before, name] = [line.slice(0, opening.index), (opening[1] as string).toLowerCase()];
    const isQuoted = before.split("`").length % 2 === 0;
    if (isQuoted) return undefined;
    if (!isBlank(textOfHtml(before.replace(/<(?!a )[^<>]*>/g, ""))))
      this.blocks.push({ kind: "prose", text: before });
    const closing = new RegExp(`</${name}>`, "i");
    this.lines[--this.at] = line.slice(opening.index + opening[0].length);
    const whole = this.takeWhile((each) => !closing.test(each));
    const last = this.lines[this.at] ?? "";
    const end = closing.exec(last);
    if (end) this.lines[this.at] = last.slice(end.index + end[0].length).trimStart();
    const html = [...whole, last.slice(0, end?.index)].join("\n");
    if (name !== "pre") return { kind: "header", text: html.replaceAll("\n", " ") };
    // A browser shows neither a newline straight after <pre>, nor the one that ends the last line.
    return { kind: "code", form: "fenced", text: textOfHtml(html.replace(/^\n/, "")).replace(/\n$/, "") };
  }

  private text(line: string): Block {
    const span = /^(`+)(?!`)(.*[^`])\1$/.exec(line.trim());
    if (span && !span[2]?.includes(span[1] as string))
      return { kind: "code", form: "span", text: codeOfSpan(span[2] as string) };
    return {
      kind: this.blocks.length === 0 || (isBold(line) && !this.isInParagraph) ? "title" : "prose",
      text: line,
    };
  }
}

/** Markdown drops a space at each end, which lets a span start with a backtick. */
export const codeOfSpan = (inside: string) => (/^ +[^ ].* $/s.test(inside) ? inside.slice(1, -1) : inside);

/** A carriage return alone ends a line only in a post that has no newline. Elsewhere it is code. */
export const blocksOf = (post: string): Block[] =>
  new BlockReader(post.split(post.includes("\n") ? /\r?\n/ : "\r")).blocks;
