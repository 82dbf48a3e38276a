import { InputError } from "../errors.ts";
import { fitValue, Misfit } from "../model/fit.ts";
import type { CallTree, Signature } from "../model/signature.ts";
import { type Type, typeText, type Value } from "../model/type.ts";
import { parseExactly } from "../text/json-numbers.ts";
import { clip, plural } from "../text/phrases.ts";
import { didYouMean } from "../text/suggest.ts";
import type { NamedFunction } from "./shape.ts";

/** In one suite. A compiled driver holds code for each. */
export const MAX_SHAPES = 500;
const MAX_DEPTH = 64;
const STRING = /"(?:[^"\\]|\\.)*"/.source;
// A name, a JSON scalar, or the start of a list or a map.
const NAME_OR_LITERAL = new RegExp(`([A-Za-z_]\\w*)(?=\\s*\\()|${STRING}|[[{]|[\\w.+-]+`, "g");

/** Replaces each literal with `_`, and collects their values. */
function separate(text: string): { shape: string; values: unknown[] } {
  const values: unknown[] = [];
  let shape = "";
  let at = 0;
  NAME_OR_LITERAL.lastIndex = 0;
  for (let match = NAME_OR_LITERAL.exec(text); match; match = NAME_OR_LITERAL.exec(text)) {
    if (match[1]) continue;
    const end = /^[[{]/.test(match[0]) ? endOfBrackets(text, match.index) : NAME_OR_LITERAL.lastIndex;
    try {
      values.push(parseExactly(text.slice(match.index, end)));
    } catch {
      throw new InputError(`${clip(text.slice(match.index, end), 40)} is neither a call nor a JSON value.`);
    }
    shape += `${text.slice(at, match.index)}_`;
    at = NAME_OR_LITERAL.lastIndex = end;
  }
  return { shape: shape + text.slice(at), values };
}

function endOfBrackets(text: string, start: number): number {
  let depth = 0;
  for (const { 0: token, index } of text.slice(start).matchAll(new RegExp(`${STRING}|[[\\]{}]`, "g"))) {
    depth += "[{".includes(token) ? 1 : "]}".includes(token) ? -1 : 0;
    if (depth === 0) return start + index + 1;
  }
  return text.length;
}

/** The nested calls of a challenge of several functions. Calls that differ only in their literals share a signature. */
export class CallShapes {
  constructor(
    private readonly functions: NamedFunction[],
    private readonly byShape = new Map<string, Signature>(),
  ) {}

  get signatures(): Signature[] {
    return [...this.byShape.values()];
  }

  /** Knows the shapes met so far, and keeps later ones to itself. */
  copy(): CallShapes {
    return new CallShapes(this.functions, new Map(this.byShape));
  }

  parse(text: string): { signature: Signature; input: Value[] } {
    const { shape, values } = separate(text);
    let signature = this.byShape.get(shape);
    if (!signature) {
      if (this.byShape.size === MAX_SHAPES)
        throw new InputError(`the calls of one suite may take at most ${MAX_SHAPES} shapes.`);
      signature = this.readShape(shape);
      this.byShape.set(shape, signature);
    }
    const input = signature.params.map((type, index) => {
      const value = fitValue(values[index], type);
      if (value instanceof Misfit) throw new InputError(`in ${clip(text, 80)}, a value ${value.message}.`);
      return value;
    });
    return { signature, input };
  }

  private readShape(shape: string): Signature {
    const tokens = shape.match(/\w+|\S/g) ?? [];
    const params: Type[] = [];
    let at = 0;
    const name = (type: Type | "opaque") => (type === "opaque" ? "the opaque type" : typeText(type));
    const readCall = (depth: number): { tree: CallTree; returns: Type | "opaque" } => {
      const word = tokens[at++] ?? "";
      const called = this.functions.find((known) => known.name === word);
      const known = this.functions.map((each) => each.name);
      if (!called)
        throw new InputError(`"${word}" is not one of the challenge's functions.${didYouMean(word, known)}`);
      if (depth > MAX_DEPTH) throw new InputError(`calls may nest at most ${MAX_DEPTH} deep.`);
      const expect = (token: string) => {
        if (tokens[at++] !== token)
          throw new InputError(`${word} takes ${plural(called.params.length, "argument")}.`);
      };
      expect("(");
      const args = called.params.map(({ type }, index) => {
        if (index > 0) expect(",");
        if (tokens[at] === "_" && type !== "opaque" && ++at) return params.push(type) - 1;
        const inner = tokens[at] === "_" || tokens[at] === ")" ? undefined : readCall(depth + 1);
        if (inner && name(inner.returns) === name(type)) return inner.tree;
        throw new InputError(`argument ${index + 1} of ${word} must be of ${name(type)}.`);
      });
      expect(")");
      return { tree: [word, ...args], returns: called.returns };
    };
    const { tree, returns } = readCall(0);
    if (at < tokens.length) throw new InputError("there is more text after the call. Remove it.");
    if (returns === "opaque")
      throw new InputError(`${tree[0]} returns the opaque type. Pass it to another function.`);
    return { tree, params, returns };
  }
}
