import type { Description } from "../challenge/describe.ts";
import type { NamedFunction, Shape } from "../challenge/shape.ts";
import { InputError } from "../errors.ts";
import { parseType, type Type } from "../model/type.ts";

/** Where the first comma outside brackets is, or else the end. */
function endOfType(text: string): number {
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(/"(?:[^"\\]|\\.)*"|[(){},]/g)) {
    if (token === "," && depth === 0) return index;
    depth += "({".includes(token) ? 1 : ")}".includes(token) ? -1 : 0;
  }
  return text.length;
}

function partsOfLine(line: string, names: string[] | null) {
  const [, name = "", list = "", returns = ""] = /^(\w*)\((.*)\) -> (.*)$/s.exec(line) ?? [];
  const params: { name: string; type: string }[] = [];
  for (let rest = list; rest; ) {
    const param = names?.[params.length] ?? (rest.split(": ", 1)[0] as string);
    rest = rest.slice(`${param}: `.length);
    const type = rest.slice(0, endOfType(rest));
    params.push({ name: param, type });
    rest = rest.slice(`${type}, `.length);
  }
  return { name, params, returns };
}

/** A server sends a challenge's signatures only as text. */
export function describedShape({ signatures, params: names }: Description): Shape {
  let opaque = "";
  const typeOf = (text: string): Type | "opaque" => {
    try {
      return parseType(text);
    } catch (error) {
      if (names || !(error instanceof InputError)) throw error;
      opaque = text;
      return "opaque";
    }
  };
  const functions = signatures.map((line): NamedFunction => {
    const { name, params, returns } = partsOfLine(line, names);
    return {
      name,
      params: params.map((param) => ({ name: param.name, type: typeOf(param.type) })),
      returns: typeOf(returns),
    };
  });
  if (!names) return { kind: "several", opaque, functions };
  const { params, returns } = functions[0] as NamedFunction;
  return { kind: "one", params, returns } as Shape;
}
