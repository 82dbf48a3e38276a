// As much of Go's text/template as the holes' descriptions use. Anything else is an error, so none of it reaches a spec.

import { InputError } from "../../errors.ts";

type Part = string | { pipeline: string; keyword?: "if" | "range"; body: Part[]; otherwise: Part[] };

const FUNCTIONS = new Map<string, (...args: unknown[]) => unknown>([
  ["eq", (first, ...others) => others.includes(first)],
  ["ne", (a, b) => a !== b],
  ["not", (value) => !value],
  ["and", (...args) => args.every(Boolean)],
  ["or", (...args) => args.some(Boolean)],
  ["hasPrefix", (text, start) => String(text).startsWith(String(start))],
  ["hasSuffix", (text, end) => String(text).endsWith(String(end))],
  ["index", (whole, key) => partOf(whole, String(key))],
]);

function unknown(what: string): never {
  throw new InputError(`golf cannot fill in {{ ${what} }}`);
}

const partOf = (whole: unknown, key: string): unknown =>
  Object.hasOwn(Object(whole), key) ? Object(whole)[key] : unknown(`.${key}`);

/** Takes the words of one value or call, up to the bracket that closes it. */
function evaluate(words: string[], dot: unknown): unknown {
  const call = FUNCTIONS.get(words[0] ?? "");
  if (call) words.shift();
  const args: unknown[] = [];
  for (let word = words.shift(); word !== undefined && word !== ")"; word = words.shift()) {
    if (word === "(") args.push(evaluate(words, dot));
    else if (/^"[^\\]*"$/.test(word)) args.push(word.slice(1, -1));
    else if (/^\d+$/.test(word)) args.push(Number(word));
    else if (word.startsWith(".")) args.push(word.split(".").filter(Boolean).reduce(partOf, dot));
    else unknown(word);
  }
  return call ? call(...args) : args[0];
}

/** `pieces` has text and actions by turns. It takes them up to an `else` or an `end`, and gives that too. */
function parseUntil(pieces: string[]): [Part[], string | undefined] {
  const parts: Part[] = [];
  for (;;) {
    parts.push(pieces.shift() ?? "");
    const action = pieces.shift()?.trim();
    if (action === undefined || /^(else|end)\b/.test(action)) return [parts, action];
    if (!action.startsWith("/*")) parts.push(parseAction(action, pieces));
  }
}

function parseAction(action: string, pieces: string[]): Part {
  const keyword = (["if", "range"] as const).find((word) => action.split(/\s/)[0] === word);
  if (!keyword) return { pipeline: action, body: [], otherwise: [] };
  const [body, next] = parseUntil(pieces);
  const block = { keyword, pipeline: action.slice(keyword.length), body };
  if (next?.startsWith("else if")) return { ...block, otherwise: [parseAction(next.slice(5), pieces)] };
  const [otherwise, last] = next === "else" ? parseUntil(pieces) : [[], next];
  return last === "end" ? { ...block, otherwise } : unknown(action);
}

function render(parts: Part[], dot: unknown, escaped: (text: string) => string): string {
  const texts = parts.map((part) => {
    if (typeof part === "string") return part;
    const { keyword, pipeline, body, otherwise } = part;
    const value = evaluate(pipeline.match(/"(?:\\.|[^"\\])*"|[()]|[^\s()]+/g) ?? [], dot);
    if (keyword === "if") return render(value ? body : otherwise, dot, escaped);
    if (keyword === undefined) return typeof value === "object" ? unknown(pipeline) : escaped(String(value));
    if (!Array.isArray(value)) return unknown(`range${pipeline}`);
    if (value.length === 0) return render(otherwise, dot, escaped);
    return value.map((item) => render(body, item, escaped)).join("");
  });
  return texts.join("");
}

export function fillTemplate(template: string, data: object, escaped = (text: string) => text): string {
  // A dash inside the braces removes the whitespace on that side.
  const pieces = template.split(/(?:\s*\{\{-\s|\{\{)(.*?)(?:\s-\}\}\s*|\}\})/s);
  const [parts, stray] = parseUntil(pieces);
  return stray === undefined ? render(parts, data, escaped) : unknown(stray);
}
