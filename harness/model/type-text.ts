// Types as people write them.
import { InputError } from "../errors.ts";
import { clip } from "../text/phrases.ts";
import { didYouMean } from "../text/suggest.ts";
import type { BinaryKind, Field, ScalarKind, Type } from "./type.ts";

export const MAX_TYPE_DEPTH = 16;

const SPELLINGS: Record<ScalarKind | BinaryKind | "any", string[]> = {
  int: ["int", "integer", "long"],
  bigint: ["bigint", "biginteger"],
  float: ["float", "double", "real"],
  bool: ["bool", "boolean"],
  string: ["string", "str", "text"],
  bytes: ["bytes"],
  image: ["image"],
  any: ["any", "json"],
};
const KINDS = Object.keys(SPELLINGS) as (keyof typeof SPELLINGS)[];
const LISTS = ["list", "array", "vec", "vector", "sequence"];
const MAPS = ["dict", "map", "hashmap", "dictionary", "mapping", "record"];
const NULLABLES = ["optional", "option", "maybe", "nullable"];
const CLOSERS: Record<string, string> = { "[": "]", "<": ">" };
const FORMS =
  "Use int, bigint, float, bool, string, bytes, image or any; a list such as int[]; a tuple such as (int,int); " +
  "a map such as {string: int}; a record such as {name: string, age: int}; or int? to allow null.";

/** In `{text: int}`, `text` is a field. Only these words make a map. */
const keyKind = (word: string) =>
  /^str(ing)?$/i.test(word) ? "string" : /^int(eger)?$/i.test(word) ? "int" : undefined;

export function typeText(type: Type): string {
  switch (type.kind) {
    case "nullable":
      return `${typeText(type.inner)}?`;
    case "list":
      return `${typeText(type.item)}[]`;
    case "tuple":
      return `(${type.items.map(typeText).join(",")})`;
    case "map":
      return `{${type.key}: ${typeText(type.value)}}`;
    case "record": {
      const label = (name: string) => (/^\w+$/.test(name) && !keyKind(name) ? name : JSON.stringify(name));
      return `{${type.fields.map((field) => `${label(field.name)}: ${typeText(field.type)}`).join(", ")}}`;
    }
    default:
      return type.kind;
  }
}

function nullable(inner: Type): Type {
  return inner.kind === "nullable" || inner.kind === "any" ? inner : { kind: "nullable", inner };
}

class TypeParser {
  private readonly tokens: string[];
  private at = 0;

  constructor(private readonly text: string) {
    this.tokens = text.match(/\w+|"(?:[^"\\]|\\.)*"|\.{3}|\S/g) ?? [];
  }

  whole(): Type {
    const type = this.type(0);
    return this.at === this.tokens.length ? type : this.fail();
  }

  private fail(advice = ""): never {
    throw new InputError(`"${clip(this.text, 60)}" is not a type.${advice || ` ${FORMS}`}`);
  }

  /** Steps over these tokens, if they come next. */
  private skip(...tokens: string[]): boolean {
    const isNext = tokens.every((token, index) => this.tokens[this.at + index]?.toLowerCase() === token);
    if (isNext) this.at += tokens.length;
    return isNext;
  }

  private separated<Part>(closer: string, read: () => Part): Part[] {
    const parts = [read()];
    while (this.skip(",")) parts.push(read());
    return this.skip(closer) ? parts : this.fail();
  }

  private type(depth: number): Type {
    const checkDepth = (reached: number) => {
      if (reached > MAX_TYPE_DEPTH) throw new InputError(`a type may nest at most ${MAX_TYPE_DEPTH} deep.`);
    };
    checkDepth(depth);
    let type = this.head(depth + 1);
    for (let lists = 0; ; ) {
      if (this.skip("?") || this.skip("|", "null") || this.skip("|", "none")) type = nullable(type);
      else if (!this.skip("[", "]")) return type;
      else {
        checkDepth(depth + ++lists);
        type = { kind: "list", item: type };
      }
    }
  }

  private head(depth: number): Type {
    if (this.skip("(")) return this.tuple(this.separated(")", () => this.type(depth)));
    if (this.skip("{")) return this.braces(depth);
    if (this.skip("[")) {
      const items = this.separated("]", () => this.type(depth));
      return items.length === 1 ? { kind: "list", item: items[0] as Type } : this.tuple(items);
    }
    const word = this.tokens[this.at++]?.toLowerCase() ?? "";
    const kind = KINDS.find((known) => SPELLINGS[known].includes(word));
    if (kind) return { kind };
    if ([...LISTS, ...MAPS, ...NULLABLES, "tuple"].includes(word)) return this.generic(word, depth);
    if (word === "number") return this.fail(' Did you mean "int"? For fractions, use "float".');
    return this.fail(didYouMean(word.replace(/^(int|bool)\w+/, "$1"), KINDS));
  }

  private tuple(items: Type[]): Type {
    return items.length > 1 ? { kind: "tuple", items } : this.fail();
  }

  /** Such as `list[int]` or `Map<String,Integer>`. */
  private generic(word: string, depth: number): Type {
    const closer = CLOSERS[this.tokens[this.at++] ?? ""] ?? this.fail();
    const first = this.type(depth);
    if (word === "tuple" && this.skip(",", "...", closer)) return { kind: "list", item: first };
    const rest = this.skip(",") ? this.separated(closer, () => this.type(depth)) : [];
    if (rest.length === 0 && !this.skip(closer)) this.fail();
    if (word === "tuple") return this.tuple([first, ...rest]);
    if (rest.length !== Number(MAPS.includes(word))) this.fail();
    if (LISTS.includes(word)) return { kind: "list", item: first };
    if (NULLABLES.includes(word)) return nullable(first);
    const key = keyKind(first.kind) ?? this.fail(" A map's keys must be string or int.");
    return { kind: "map", key, value: rest[0] as Type };
  }

  private braces(depth: number): Type {
    const key = keyKind(this.tokens[this.at] ?? "");
    const fields = this.separated("}", () => this.field(depth));
    if (key && fields.length === 1) return { kind: "map", key, value: (fields[0] as Field).type };
    const names = new Set<string>();
    const repeated = fields.find(({ name }) => names.size === names.add(name).size);
    return repeated ? this.fail(` The field "${repeated.name}" is given twice.`) : { kind: "record", fields };
  }

  private field(depth: number): Field {
    const token = this.tokens[this.at++] ?? "";
    const name = /^\w/.test(token) ? token : this.unquote(token);
    if (this.skip("?", ":")) return { name, type: nullable(this.type(depth)) };
    return this.skip(":") ? { name, type: this.type(depth) } : this.fail();
  }

  private unquote(token: string): string {
    try {
      return JSON.parse(token);
    } catch {
      return this.fail();
    }
  }
}

export function parseType(text: string): Type {
  return new TypeParser(text).whole();
}
