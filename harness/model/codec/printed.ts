import { typeAsLists } from "../as-lists.ts";
import { fitted } from "../fit.ts";
import { doubleWrittenAs, integerDigits, isPlainInteger, readNumber } from "../numbers.ts";
import {
  allowsNull,
  contains,
  flatScalars,
  isScalar,
  type ScalarKind,
  type Type,
  type Value,
  withoutNull,
} from "../type.ts";
import {
  type Pair,
  type ReadingRules,
  readAsSequence,
  readEntries,
  readItems,
  withoutLeadingNewline,
} from "./reading.ts";
import { ARROW, type Group, isGroup, type Token, tokenize } from "./tokens.ts";

export { readNumber };

const BOOLS = new Map(Object.entries({ 1: true, true: true, 0: false, false: false }));
const NULL = /^(null|none|nil|undef|undefined|nothing)$/i;

const isSpace = (code: number) => code === 32 || (code >= 9 && code <= 13);

/** Drops ASCII whitespace at line ends and at the end. A pattern would take quadratic time on a long run of spaces. */
export function trimText(text: string): string {
  const trimEnd = (part: string) => {
    let end = part.length;
    while (end > 0 && isSpace(part.charCodeAt(end - 1))) end--;
    return part.slice(0, end);
  };
  return trimEnd(/[ \t\r\f\v]\n/.test(text) ? text.split("\n").map(trimEnd).join("\n") : text);
}

function readScalar(text: string, kind: ScalarKind, isStrict: boolean): Value | undefined {
  if (kind === "string") return text;
  const word = isStrict ? text : text.trim();
  if (kind === "bool") return BOOLS.get(word.toLowerCase());
  if (kind === "float") return Number.isFinite(readNumber(word)) ? Number(word) : undefined;
  // Node prints a BigInt as `12n`.
  const decimal = kind === "bigint" ? word.replace(/(?<=\d)n$/, "") : word;
  const digits = isStrict && !isPlainInteger(decimal) ? undefined : integerDigits(decimal);
  if (kind === "bigint") return digits;
  return Number.isSafeInteger(Number(digits)) ? Number(digits) : undefined;
}

/** A word with no quotes, under the type `any`. */
function readUntyped(word: string): Value | undefined {
  if (/^(true|false)$/i.test(word)) return BOOLS.get(word.toLowerCase());
  return isPlainInteger(word) ? doubleWrittenAs(word) : readScalar(word, "float", true);
}

/** `key: value` after `key: value`, or nothing. */
function entriesIn(tokens: Token[]): Pair<Token>[] | undefined {
  const entries: Pair<Token>[] = [];
  for (let at = 0; at < tokens.length; at += 3) {
    const [key, arrow, value] = tokens.slice(at, at + 3);
    if (key === undefined || arrow !== ARROW || value === undefined) return undefined;
    entries.push([key, value]);
  }
  return entries;
}

const keyOf = (token: Token) =>
  isGroup(token) ? undefined : typeof token === "string" ? token : token.quoted;

class PrintedReader {
  private readonly isStrict: boolean;

  constructor(private readonly rules: ReadingRules) {
    this.isStrict = rules.io === "strict";
  }

  private readonly token = (token: Token, declared: Type): Value | undefined => {
    const type = withoutNull(declared);
    if (isGroup(token)) return this.group(token, type);
    const isWord = typeof token === "string";
    if (isWord && allowsNull(declared) && NULL.test(token)) return null;
    if (type.kind === "any") return isWord ? readUntyped(token) : token.quoted;
    if (!isScalar(type)) return undefined;
    // Files and the API hold a bigint in quotes, so a program may print it so.
    if (this.isStrict && type.kind !== "bigint" && isWord === (type.kind === "string")) return undefined;
    return readScalar(isWord ? token : token.quoted, type.kind, this.isStrict);
  };

  private group({ opener, tokens }: Group, type: Type): Value | undefined {
    const entries = opener === "{" || opener === "" ? entriesIn(tokens) : undefined;
    const map = entries && readEntries(entries, type, keyOf, this.token);
    if (map !== undefined || opener === "{") return map;
    const items = readItems(tokens, type, this.token);
    if (items || this.isStrict) return items;
    return (
      this.regroup(tokens, type) ?? readAsSequence(type, (standIn) => this.group({ opener, tokens }, standIn))
    );
  }

  /** Groups values that were printed without brackets into tuples, as `1 2 3 4` for `(int,int)[]`. */
  private regroup(tokens: Token[], type: Type): Value | undefined {
    const unit = type.kind === "list" ? type.item : type;
    const width = flatScalars(unit)?.length;
    if (unit.kind !== "tuple" || !width || tokens.some(isGroup)) return undefined;
    if (type.kind === "list" ? tokens.length % width : tokens.length !== width) return undefined;
    let at = 0;
    const take = (_: unknown, part: Type): Value | undefined =>
      part.kind === "tuple" ? readItems(part.items, part, take) : this.token(tokens[at++] ?? "", part);
    return type.kind === "list" ? readItems(Array(tokens.length / width), type, take) : take(0, type);
  }

  /** The items of a set such as `{1, 2}`, where one may stand for a list. */
  private set(text: string, type: Type): Value | undefined {
    if (this.rules.io !== "flexible" || !this.rules.unordered || type.kind !== "list") return undefined;
    const [first, ...rest] = tokenize(text.trim().replace(/^set\(\)$/, "{}"), true) ?? [];
    const isSet = isGroup(first) && first.opener === "{" && rest.length === 0;
    return isSet && !first.tokens.includes(ARROW) ? readItems(first.tokens, type, this.token) : undefined;
  }

  private compound(text: string, type: Type): Value | undefined {
    const tokens = tokenize(text, contains(type, "map", "record", "any"));
    const [first = ""] = tokens ?? [];
    const isLiteral = tokens?.length === 1 && (isGroup(first) || type.kind === "any");
    const literal = isLiteral ? this.token(first, type) : this.set(text, type);
    if (this.isStrict) return text === text.trim() ? literal : undefined;
    if (literal !== undefined) return literal;
    if (type.kind === "any") return isLiteral && readNumber(text.trim()) !== undefined ? undefined : text;
    const lines = text === "" ? [] : text.split("\n");
    // Lines may hold spaces, so they are the only safe separator between strings.
    if (type.kind === "list" && type.item.kind === "string") return lines;
    // A tuple printed on one line has already failed to read. A list of lists may well have a single row.
    const readLine = (line: string, part: Type) =>
      type.kind === "tuple" && line === text ? undefined : this.text(line, part);
    return (
      (tokens && this.group({ opener: "", tokens }, type)) ??
      (text ? readItems(lines, type, readLine) : undefined)
    );
  }

  private nullable(text: string, inner: Type): Value | undefined {
    const word = this.isStrict ? text : text.trim();
    if (inner.kind !== "string") {
      if (NULL.test(word)) return null;
      return this.text(text, inner) ?? (word === "" && !this.isStrict ? null : undefined);
    }
    // Printed raw, the text "null" cannot be told from null. Quotes tell them apart.
    const { expected } = this.rules;
    if (typeof expected === "string" && trimText(expected) === trimText(text)) return text;
    const [first, ...rest] = /^["']/.test(word) ? (tokenize(word, false) ?? []) : [];
    if (typeof first === "object" && "quoted" in first && rest.length === 0) return first.quoted;
    return NULL.test(word) ? null : text;
  }

  text(text: string, type: Type): Value | undefined {
    if (isScalar(type)) return readScalar(text, type.kind, this.isStrict);
    if (type.kind === "nullable") return this.nullable(text, type.inner);
    return this.compound(this.isStrict ? text : trimText(text), type);
  }
}

/** Under strict `io`, the one final newline may be there or not. */
function withoutFinalNewline(text: string, { expected }: ReadingRules): string {
  if (text === expected || `${text}\n` === expected) return expected;
  return text.endsWith("\n") ? text.slice(0, -1) : text;
}

/** The value that printed text stands for, or nothing if it is not of this type. */
export function readPrinted(text: string, type: Type, rules: ReadingRules = {}): Value | undefined {
  if (contains(type, "bytes")) {
    // In text, bytes are a list of ints.
    const value = readPrinted(text, typeAsLists(type), rules);
    return value === undefined ? undefined : fitted(value, type);
  }
  const answer =
    rules.io === "strict" ? withoutFinalNewline(text, rules) : withoutLeadingNewline(text, rules);
  return new PrintedReader(rules).text(answer, type);
}
