import { type Block, blocksOf, isBold } from "./blocks.ts";
import { type Claim, type Header, readHeader } from "./header.ts";
import { CODE_LINK } from "./recognise.ts";

/** One header of a post, with all that comes before the next. */
export interface PostedAnswer {
  header: Header;
  code: string[];
  /** Its first link that holds code. */
  link: string | undefined;
  /** It starts the text, and its code is unmistakable. A program with a comment on top is never so. */
  isEvident: boolean;
  /** Its header names a language that golf knows, or has a count with a unit. */
  isMarked: boolean;
}

const DEFINITION = /^ {0,3}\[([^\]]+)\]:(.*)/;

const textsOf = (blocks: Block[]) => blocks.flatMap(({ kind, text }) => (kind === "code" ? [] : text));
const firstLinkIn = (text: string) => text.match(CODE_LINK)?.[0];

/** The links to code that the post defines, by their labels in lower case. */
function definedLinks(blocks: Block[]): Map<string, string> {
  const defined = textsOf(blocks).flatMap((text) => {
    const [, label, target = ""] = DEFINITION.exec(text) ?? [];
    const link = firstLinkIn(target);
    return label && link ? [[label.toLowerCase(), link] as const] : [];
  });
  // A label's first definition holds.
  return new Map(defined.reverse());
}

/** A link by reference belongs where it is used, and not at the foot of the post. */
function linkIn(section: Block[], defined: Map<string, string>): string | undefined {
  const prose = textsOf(section)
    .filter((text) => !DEFINITION.test(text))
    .join("\n");
  const labels = prose.toLowerCase().match(/(?<=\[)[^[\]]+(?=\])/g) ?? [];
  return firstLinkIn(prose) ?? labels.map((label) => defined.get(label)).find(Boolean);
}

/** In a program, the header would be a comment or a line of code, and an indented block or a link may follow it. */
function isUnlikeProgram([title, ...rest]: Block[], claim: Claim | undefined, isMarked: boolean): boolean {
  const code = rest.find(({ kind }) => kind === "code");
  const isHeader = title?.kind === "header" || (claim?.hasUnit === true && /bytes/i.test(title?.text ?? ""));
  // With no count, the code must follow at once. A line in backticks will not do, since that is a command in a shell.
  if (!claim)
    return isHeader && code === rest[0] && (code?.form === "indented" ? isMarked : code?.form === "fenced");
  if (code)
    return (
      isHeader &&
      (code === rest[0] || code.form !== "indented" || rest.some(({ text }) => /^\[.*\][(:[]/.test(text)))
    );
  return isHeader && /^(?:\[|<a |https?:)/.test(rest[0]?.text ?? "");
}

/** The headers that start an answer, each with the index of its block. */
function* startsIn(blocks: Block[], isLanguage: (name: string) => boolean) {
  // A line such as "**Saved 3 bytes**" between a language's header and its code starts no other answer.
  let awaitsCode = false;
  for (const [index, { kind, text }] of blocks.entries()) {
    if (kind === "code") awaitsCode = false;
    if (kind !== "header" && kind !== "title") continue;
    const header = readHeader(text);
    const { name, claim } = header;
    const namesLanguage = name !== "" && (kind === "header" || claim !== undefined) && isLanguage(name);
    if (namesLanguage || (claim?.hasUnit && name !== "" && !awaitsCode)) yield { header, index };
    awaitsCode ||= namesLanguage;
  }
}

/** The answers in a post that have code or a link. `isLanguage` tells "Ruby" from a header such as "Explanation". */
export function answersIn(post: string, isLanguage: (name: string) => boolean): PostedAnswer[] {
  const blocks = blocksOf(post);
  const starts = [...startsIn(blocks, isLanguage)];
  const defined = definedLinks(blocks);
  const answerAt = (header: Header, start: number, end: number | undefined, isMarked: boolean) => {
    const section = blocks.slice(start, end);
    const code = section.flatMap(({ kind, text }) => (kind === "code" ? [text] : []));
    const link = linkIn(section, defined);
    const isEvident = start === 0 && isUnlikeProgram(section, isMarked ? header.claim : undefined, isMarked);
    return code.length > 0 || link ? [{ header, code, link, isEvident, isMarked }] : [];
  };
  const answers = starts.flatMap(({ header, index }, place) =>
    answerAt(header, index, starts[place + 1]?.index, true),
  );
  if (answers.length > 0) return answers;
  // The first header may name a language that golf does not know, and give a score or nothing in place of a size.
  const first = blocks.findIndex(({ kind, text }) => kind === "header" || (kind === "title" && isBold(text)));
  return first < 0 ? [] : answerAt(readHeader((blocks[first] as Block).text), first, undefined, false);
}
