import { codeOfSpan } from "./blocks.ts";
import { decodeEntities, textOfHtml } from "./html.ts";
import { sumIn } from "./sums.ts";

/** The size that a post claims. */
export interface Claim {
  size: number;
  unit: "bytes" | "chars";
  /** False for a number alone, which a header such as "Step: 2" has too. */
  hasUnit: boolean;
  /** The 44 of "44 + 1 = 45", where the rest is for flags or a penalty. */
  parts: number[];
  /** Other numbers that may be the code's size, such as the result of a sum. */
  others: number[];
}

export interface Header {
  /** The language, as the post spells it. */
  name: string;
  flags: string;
  claim?: Claim;
}

const MAX_HEADER_LENGTH = 20_000;
/** Of what is left without markup, struck-out counts and code spans. The patterns that read it go back over their steps. */
const MAX_SHOWN_LENGTH = 300;
/** Stands for a code span while the markup around it is taken away. */
const SPAN = /\ue000(\d+)\ue001/g;
// An element ends before the next of its kind starts, so that one which is never closed is not searched to the end.
const ESCAPE_OR_SPAN =
  /\\([!-/:-@[-`{-~])|(?<!`)(`+)(?!`)(.*?[^`])\2(?!`)|<code>((?:(?!<code>).)*?)<\/code>/gis;
const STRUCK = /<(s|strike|del)(?:\s[^<>]*)?>(?:(?!<\1[\s>]).)*?<\/\1>|~~.*?~~/gi;
/** An asterisk that multiplies, and so is no emphasis. */
const TIMES = /(?<=[\d)%]|bytes?)(?: \* |\*)(?=\(?\.?\d)/gi;
/** In a chain of answers, each has its number in front. */
const NUMBERING = /^(?:(?:answer|day|level) )?\d+[.)] (?=\D)/i;
const BARE_FLAG = /(?<=[\s(])(?:--?[a-z]|-0)(?:[^\s()]*[^\s(),:])?/gi;

// A comma groups thousands only where the number starts after a separator: not in "Python 2,120 bytes".
const NUMBER = String.raw`(?:(?<=[,:=(–—-]\s*(?:\d+\s+)*)(?<![\d,])\d{1,3}(?:,\d{3})+|(?<![\w.])\d+(?:\.\d+)?)`;
const SUM = String.raw`${NUMBER}(?:\s*\+\s*\d+)*`;
const WITH_UNIT = new RegExp(
  String.raw`(${SUM})\s*(?:\([^()]*\)\s*)?(?:(?:SBCS|UTF-?8)\s+)?(bytes?|b|chars?|characters?|keystrokes?)\b`,
  "gi",
);
const OTHER_UNIT = String.raw` (?:points?|pts|bits?|nibbles?|codels?|tokens?)\b`;
const WITHOUT_UNIT = new RegExp(
  String.raw`(?:[,:=(–—]|\s-)\s*(?:\d+\s+)*(${SUM})(?![\w.]|${OTHER_UNIT})`,
  "gi",
);

/** The header as it is shown, without what is struck out, and with its code spans set aside. */
function shownText(markup: string): { text: string; spans: string[] } {
  const spans: string[] = [];
  const marked = markup.replace(ESCAPE_OR_SPAN, (_, escaped, _ticks, inside, html) =>
    escaped
      ? `&#${escaped.charCodeAt(0)};`
      : `\ue000${spans.push(inside === undefined ? decodeEntities(html) : codeOfSpan(inside)) - 1}\ue001`,
  );
  const bare = marked
    .replace(STRUCK, "\ue002")
    .replace(TIMES, "×")
    .replace(/\ue002(?=\s*\d+\s*$)/, ", ")
    .replace(/\ue002|<sup>(?:(?!<sup>).)*?<\/sup>|<!--(?:(?!<!--).)*?-->/gi, " ")
    .replace(/\]\((?:[^()]|\([^()]*\))*\)|\]\[[^[\]]*\]|[[\]]|\*+|(?<!\w)_+|(?<!_)_+(?!\w)/g, "");
  return { text: textOfHtml(bare).replace(/\s+/g, " ").trim().slice(0, MAX_SHOWN_LENGTH), spans };
}

function claimIn(text: string): { claim: Claim; start: number; end: number } | undefined {
  const isAside = ({ index }: RegExpExecArray) => text.lastIndexOf("(", index) > text.lastIndexOf(")", index);
  // The last is the newest, as in "50 bytes, now 45 bytes". One in brackets only explains it.
  const newest = (matches: RegExpExecArray[]) => matches.findLast((each) => !isAside(each)) ?? matches[0];
  const withUnit = [...text.matchAll(WITH_UNIT)];
  const inBytes = newest(withUnit.filter(([, , unit]) => /^b/i.test(unit ?? "")));
  const withoutUnit = [...text.matchAll(WITHOUT_UNIT)];
  const found = inBytes ?? newest(withUnit) ?? newest(withoutUnit);
  if (!found) return undefined;
  const terms = (found[1] as string).replaceAll(",", "").split("+");
  const size = terms.reduce((sum, term) => sum + Number(term), 0);
  const hasUnit = withUnit.length > 0;
  const unit = hasUnit && !inBytes ? "chars" : "bytes";
  const claim: Claim = { size, unit, hasUnit, parts: [], others: [] };
  const [start, end] = [(withUnit[0] ?? found).index, found.index + found[0].length];
  const sum = sumIn(text);
  if (!sum || sum.end <= found.index) return { claim, start, end };
  const { steps, total = sum.size } = sum;
  // A sum that follows the count only explains it, as in "12 bytes (42 - 30)".
  if (sum.start >= end) return { claim: { ...claim, others: steps }, start, end };
  const others = [size, total].filter((other) => !steps.includes(other));
  return {
    claim: { ...claim, size: sum.size, parts: steps.slice(0, -1), others },
    start: Math.min(start, sum.start),
    end,
  };
}

/** Reads a line such as "[Perl 5](…) `-p`, <s>31</s> 28 bytes". */
export function readHeader(markup: string): Header {
  const shown = shownText(markup.slice(0, MAX_HEADER_LENGTH));
  // "30 bytes + 1" is one sum.
  const text = shown.text
    .replace(NUMBERING, "")
    .replace(/ ?bytes? ?\+ ?(\d+)(?: ?bytes?\b)?(?=( ?=)?)/gi, (_, more, total) =>
      total ? ` + ${more}` : ` + ${more} bytes`,
    );
  const { claim, start = text.length, end = start } = claimIn(text) ?? {};
  const [before, after] = [text.slice(0, start), text.slice(end)];
  const flags: string[] = [];
  const takeFlag = (flag: string) => {
    flags.push(flag);
    return "";
  };
  const withoutFlags = (part: string, isName: boolean) =>
    part
      .replace(BARE_FLAG, (flag) => (isName ? takeFlag(flag) : flag))
      .replace(SPAN, (_, index, at, all) => {
        const span = shown.spans[index] ?? "";
        // Vyxal's flags have no dash. "Bash + `bc`" names a tool, and "`sed`" the language.
        const followsName = isName && at > 0 && !/(?:[+&(]|\b(?:with|and)) ?$/i.test(all.slice(0, at));
        return span.startsWith("-") || followsName ? takeFlag(span) : span;
      });
  const [first, second] = [withoutFlags(before, true), withoutFlags(after, false)];
  const name = (/\p{L}/u.test(first) || start > 0 ? first : second)
    .replace(/(?:[,:=(–—]|\s-)\s*\d+(?![\w.]).*/, "")
    .replace(/\(\s*\)/g, "")
    .replace(/^[\s,:–—-]+(?:in )?|^in |(?:\s\+|[\s,:=(–—-])+$/g, "");
  return { name, flags: flags.join(" "), claim };
}
