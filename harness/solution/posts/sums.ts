// Headers do arithmetic: "44 + 1 = 45" for a flag, "42 - 30 = 12" for a bonus. The code's own size is its first term.

export interface Sum {
  /** The first term, with all that is added to it before anything else is done. */
  size: number;
  /** The first term, and each running total up to `size`. */
  steps: number[];
  /** What follows the equals sign. */
  total: number | undefined;
  start: number;
  end: number;
}

const NUMBER = String.raw`(?:\d{1,3}(?:,\d{3})+(?!\d)|\d*\.\d+|\d+)`;
/** What may follow a term, as in "20%", "42 bytes" and "1 (for -p)". */
const REMARK = String.raw`(?: ?%)?\)?(?: ?[a-z]+(?: [a-z]+){0,2})?(?: ?\([^()]*\))?`;
const STEP = String.raw`${REMARK} ?([-−–+*×x·/÷]) ?\(?(${NUMBER})`;
const SUM = new RegExp(
  String.raw`(?<![\w.]|\d,(?=\d{3}\b))(?=(?<first>${NUMBER})(?<steps>(?:${STEP}){1,8})(?:${REMARK} ?[=≈→] ?(?:[a-z]+ ){0,2}(?<total>[-−]?${NUMBER}))?(?<rest>.*))`,
  "gi",
);
/** A size comes after one of these, perhaps with older sizes between. A version, as in "Python 3 - 45", does not. */
const BEFORE_SIZE = /(?:[,:=(–—]|\s-)[\s(]*(?:\d+ )*$/;

const numberOf = (text: string) => Number(text.replaceAll(",", "").replace("−", "-"));

function sumOf(text: string, { index, groups = {} }: RegExpExecArray): Sum | undefined {
  const { first = "", steps: written = "", total: stated, rest = "" } = groups;
  const terms = [...written.matchAll(new RegExp(STEP, "gi"))].map(([, sign = "", term = ""]) => ({
    sign,
    term: numberOf(term),
  }));
  const total = stated === undefined ? undefined : numberOf(stated);
  const steps = [numberOf(first)];
  for (const { sign, term } of terms) {
    if (sign !== "+") break;
    steps.push((steps.at(-1) as number) + term);
  }
  const size = steps.at(-1) as number;
  const others = terms.slice(steps.length - 1);
  const isTrueDifference = others.reduce((left, { term }) => left - term, size) === total;
  const isSum = others.length === 0 || isTrueDifference || BEFORE_SIZE.test(text.slice(0, index));
  return isSum ? { size, steps, total, start: index, end: text.length - rest.length } : undefined;
}

/** The last sum in a header, which is the newest. */
export function sumIn(text: string): Sum | undefined {
  let last: Sum | undefined;
  for (const match of text.matchAll(SUM))
    if (match.index >= (last?.end ?? 0)) last = sumOf(text, match) ?? last;
  return last;
}
