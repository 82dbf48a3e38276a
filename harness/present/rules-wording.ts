import type { Description } from "../challenge/describe.ts";
import type { KindName } from "../challenge/kinds/index.ts";
import type { Shape } from "../challenge/shape.ts";
import { MAX_VARIANTS } from "../challenge/variant-code.ts";
import { type Arrangement, arrangementsOf } from "../judge/arrangements.ts";
import { isAboutCodes } from "../judge/character-codes.ts";
import { MAX_SKEW } from "../judge/sampling/effort.ts";
import { hasLength } from "../model/codec/c-arguments.ts";
import { isFlatList } from "../model/codec/program-input.ts";
import { contains, type Type } from "../model/type.ts";
import { grouped } from "../text/phrases.ts";
import { binaryRules, givesRaw } from "./binary-rules.ts";

const WHITESPACE_COUNTS = "Whitespace counts, but for one final newline in printed text.";

const ARRANGEMENTS: [part: keyof Arrangement, phrase: string][] = [
  ["order", "the arguments in any order"],
  ["lists", "a list spread as arguments"],
  ["digits", "an int as decimal text"],
  ["strings", "text as a list of lines"],
];

const KIND_RULES: Record<KindName, string> = {
  sequence:
    "This is a sequence: give term n, counted from 0 or from 1, or the first n terms, or terms 0 to n, or all of them without end, printed or as a generator or lazy list.",
  batch:
    "Write a program that gets many cases in one run, each as a command-line argument (a line of stdin where the language has no arguments), and prints their results in order.",
  quine: "This is a quine: print your own source, which must not be empty, without reading it from its file.",
  random:
    "The result is random: your answer is run many times on each input, and every possible result must occur.",
};

const FAIR = "Results must come in their stated proportions, and one must say nothing of the next.";
const NOT_FAIR = `Results need not be equally likely, but none may be over ${MAX_SKEW} times rarer than its share.`;

const VARIANTS = `Variants of your source are judged too, as the task says, and each may be called in its own way. A source may have up to ${grouped(MAX_VARIANTS)}.`;

type Rule = string | false;

function batchRules({ separator = "\n", hasEmptyAnswer = false }: Description): Rule[] {
  const between = separator === "\n\n" ? "a blank line" : JSON.stringify(separator);
  return [
    separator === "\n" ? "Each result takes a line or more." : `Put ${between} between the results.`,
    hasEmptyAnswer && "Where a result is empty, you may print nothing for it.",
  ];
}

function flatListRule(params: Type[], isBatch: boolean): Rule {
  const count = params.filter(isFlatList).length;
  if (count === 1 && !isBatch)
    return "A program may read a flat list as JSON, separated by spaces or lines, or as one argument an item.";
  return (
    (isBatch ? count === 1 : count > 1) && "A program may read a flat list as JSON, or separated by spaces."
  );
}

function codesRule(shape: Shape, { examples }: Description): Rule {
  const types = shape.kind === "one" ? [...shape.params.map(({ type }) => type), shape.returns] : [];
  return (
    types.some((type) => contains(type, "string")) &&
    !isAboutCodes(examples) &&
    "Text may be a list of character codes."
  );
}

function arrangementRule(params: Type[], isBatch: boolean): Rule {
  const arrangements = arrangementsOf(params, {}, false);
  // A batch is answered by a program, which can only have its input in another order.
  const phrases = ARRANGEMENTS.filter(
    ([part]) => (part === "order" || !isBatch) && arrangements.some((each) => part in each),
  ).map(([, phrase]) => phrase);
  return (
    phrases.length > 0 &&
    `You may take ${new Intl.ListFormat("en", { type: "disjunction" }).format(phrases)}.`
  );
}

function flexibleResultRules(shape: Shape, { kind, unordered }: Description): Rule[] {
  const results = shape.kind === "one" ? [shape.returns] : shape.functions.map(({ returns }) => returns);
  const gives = (part: Type["kind"]) => results.some((type) => type !== "opaque" && contains(type, part));
  const isReturned = kind !== "batch";
  return [
    gives("string") &&
      `A text result may ${isReturned ? "be a list of lines, or " : ""}have one leading newline.`,
    gives("list") && unordered && "A list result may be a set, since its order does not matter.",
    shape.kind === "one" &&
      shape.returns.kind === "bool" &&
      kind !== "random" &&
      `A bool may be truthy and falsy either way round, ${kind ? "or two consistent values" : "two consistent values, printed or not, throwing or not, or the exit status"}.`,
  ];
}

function ioRules(description: Description, shape: Shape, languages: readonly string[] | null): Rule[] {
  const { io, kind } = description;
  if (io === "strict")
    return [
      "Input and output are strict: values have their declared types and are never converted.",
      !givesRaw(shape) && WHITESPACE_COUNTS,
    ];
  // Several functions take their arguments only as declared.
  const params = shape.kind === "one" ? shape.params.map(({ type }) => type) : [];
  const isBatch = kind === "batch";
  const usual = [
    !givesRaw(shape) &&
      `Input and output are ${io}: a result is read as its declared type, and whitespace at line ends is ignored.`,
    flatListRule(params, isBatch),
  ];
  if (io === "standard") return usual;
  const hasC = languages?.some((id) => id === "c" || id === "tcc") ?? true;
  return [
    ...usual,
    arrangementRule(params, isBatch),
    hasC &&
      !isBatch &&
      shape.kind === "one" &&
      hasLength({ params, returns: shape.returns }) &&
      "In C, a list's length may come first.",
    ...flexibleResultRules(shape, description),
    codesRule(shape, description),
  ];
}

/** What a challenge's `kind` and `io` allow for its own types, as sentences for a golfer in one of these languages. */
export function rulesInWords(
  description: Description,
  shape: Shape,
  languages: readonly string[] | null = description.languages,
): string[] {
  const { kind } = description;
  // A quine has no input, and is compared exactly whatever `io` says.
  const rules = kind === "quine" ? [WHITESPACE_COUNTS] : ioRules(description, shape, languages);
  return [
    kind && KIND_RULES[kind],
    ...(kind === "batch" ? batchRules(description) : []),
    kind === "random" && (description.fair ? FAIR : NOT_FAIR),
    description.hasVariants && VARIANTS,
    ...rules,
    ...binaryRules(shape, description),
  ].flatMap((rule) => rule || []);
}
