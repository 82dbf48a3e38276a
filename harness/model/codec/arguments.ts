import { hexOf } from "../../text/utf8.ts";
import { base64Of } from "../bytes.ts";
import { contains, somePart, type Type, type Value } from "../type.ts";
import { type LiteralSyntax, literals } from "./literal.ts";

/** What a `load` request holds: names and numbers, in lists of any shape. */
export type Data = string | number | readonly Data[];

/** One way to write values for a driver, on one line. docs/architecture.md says which driver reads which. */
export interface Notation {
  arguments(args: readonly Value[], types: readonly Type[]): string;
  data(data: Data): string;
  /** It writes bytes in a form of their own. In any other notation they are a list of ints. */
  hasBytes?: boolean;
}

export function notationOf(
  syntax: LiteralSyntax & Required<Pick<LiteralSyntax, "list" | "string">>,
): Notation {
  const data = (part: Data): string => {
    if (typeof part === "object") return syntax.list(part.map(data));
    return typeof part === "string" ? syntax.string(part) : (syntax.int ?? String)(part);
  };
  return { arguments: (args, types) => syntax.list(literals(args, types, syntax)), data };
}

/** UTF-8 in `\xHH` escapes, which Ruby, Perl, PHP and Lua all read alike. */
function escapedString(value: string): string {
  const inHex = (run: string) => hexOf(run).replace(/../g, "\\x$&");
  return `"${value.replace(/[^\w ]+/g, inHex)}"`;
}

type Entries = [key: string, value: string][];

const joined = (entries: Entries, arrow: string) => entries.map((entry) => entry.join(arrow)).join();
const quoted = (digits: string) => `"${digits}"`;

const SCRIPT = { string: escapedString, list: (items: string[]) => `[${items.join()}]` };

const JAVASCRIPT: LiteralSyntax = {
  bigint: (digits) => `${digits}n`,
  // The solution may have replaced the global `Buffer`, but cannot reach the driver's own name for it.
  bytes: (bytes) => `this["golf bytes"]("${base64Of(bytes)}")`,
  // Only in brackets is `__proto__` an ordinary key.
  map: (entries) => `{${entries.map(([key, value]) => `[${key}]:${value}`).join()}}`,
};

const PYTHON: LiteralSyntax = {
  null: "None",
  bytes: (bytes) => `b"${hexOf(bytes).replace(/../g, "\\x$&")}"`,
  bool: (value) => (value ? "True" : "False"),
  tuple: (items) => `(${items.join()})`,
  map: (entries) => `{${joined(entries, ":")}}`,
};

function phpMap(entries: Entries, type: Type): string {
  const array = `[${joined(entries, "=>")}]`;
  const looksLikeList = entries.every(([key], index) => key === `"${index}"`);
  return type.kind === "any" && looksLikeList ? `new ArrayObject(${array})` : array;
}

/** A table cannot hold nil, so the driver's `list` and `map` make ones that remember where it belongs. */
const LUA: LiteralSyntax & typeof SCRIPT = {
  ...SCRIPT,
  null: "nil",
  bigint: quoted,
  list: (items) => (items.includes("nil") ? `list({${items.join()}},${items.length})` : `{${items.join()}}`),
  map(entries, type) {
    const table = `{${entries.map(([key, value]) => `[${key}]=${value}`).join()}}`;
    const nulls = type.kind === "record" ? [] : entries.filter(([, value]) => value === "nil");
    const isPlain = nulls.length === 0 && (entries.length > 0 || type.kind !== "any");
    return isPlain ? table : `map(${table},{${nulls.map(([key]) => key).join()}})`;
  },
};

const json: Notation = {
  arguments: (args, types) =>
    types.some((type) => contains(type, "bigint"))
      ? `[${literals(args, types, {}).join()}]`
      : JSON.stringify(args),
  data: (data) => JSON.stringify(data),
};

const isLostInJson = (type: Type) =>
  ["tuple", "float", "bytes"].includes(type.kind) || (type.kind === "map" && type.key === "int");

export const NOTATIONS = {
  json,
  /** JSON, unless there is a BigInt or a Buffer to write. */
  javascript: {
    ...json,
    hasBytes: true,
    arguments: (args, types) =>
      types.some((type) => contains(type, "bigint", "bytes"))
        ? `([${literals(args, types, JAVASCRIPT).join()}])`
        : JSON.stringify(args),
  },
  /** JSON unless that would lose a type, since Python reads it much faster than its own literals. */
  python: {
    ...json,
    hasBytes: true,
    arguments: (args, types) =>
      types.some((type) => somePart(type, isLostInJson))
        ? `(${literals(args, types, PYTHON).join()},)`
        : json.arguments(args, types),
  },
  /** In round brackets, since the driver takes square ones for JSON. Text is UTF-8 in a `str`. */
  python2: {
    ...json,
    arguments: (args, types) =>
      `(${literals(args, types, { ...PYTHON, string: escapedString })
        .map((item) => `${item},`)
        .join("")})`,
  },
  ruby: notationOf({ ...SCRIPT, null: "nil", map: (entries) => `{${joined(entries, "=>")}}` }),
  php: notationOf({ ...SCRIPT, bigint: quoted, map: phpMap }),
  perl: notationOf({
    ...SCRIPT,
    null: "undef",
    bigint: (digits) => `big("${digits}")`,
    // Under `any`, only Perl's own true and false can be told from numbers.
    bool: (value, type) => `${type.kind === "any" ? "!!" : ""}${Number(value)}`,
    map: (entries) => `+{${joined(entries, ",")}}`,
  }),
  lua: notationOf(LUA),
  /** For a driver that has no `eval`. A value is a letter for its kind, then a number, or a count and the items. */
  words: notationOf({
    null: "N",
    int: (value) => `I ${value}`,
    bigint: (digits) => `Z ${digits}`,
    float: (value) => `D ${value}`,
    bool: (value) => `B ${Number(value)}`,
    string: (value) => ["S", [...value].length, ...[...value].map((char) => char.codePointAt(0))].join(" "),
    list: (items) => ["L", items.length, ...items].join(" "),
    map: (entries, type) => [type.kind === "record" ? "R" : "M", entries.length, ...entries.flat()].join(" "),
  }),
} satisfies Record<string, Notation>;

/** Any text or bytes as one word: an `x`, then the bytes in hex. */
export const hexWord = (content: string | Uint8Array) => `x${hexOf(content)}`;
