import { typeAsLists } from "../../model/as-lists.ts";
import { programInput } from "../../model/codec/program-input.ts";
import type { Type, Value } from "../../model/type.ts";
import type { FunctionSkeleton, Parameter, ProgramSkeleton } from "./skeleton.ts";

/** A function as its challenge declares it. */
export interface Declared {
  name: string;
  params: { name: string; type: Type }[];
  returns: Type;
}

/** Never blank or null, which a report would take for no answer at all. */
function placeholderOf(type: Type): Value {
  switch (type.kind) {
    case "nullable":
      return placeholderOf(type.inner);
    case "list":
      return [];
    case "tuple":
      return type.items.map(placeholderOf);
    case "map":
      return {};
    case "record":
      return Object.fromEntries(type.fields.map((field) => [field.name, placeholderOf(field.type)]));
    case "string":
      return "todo";
    case "bigint":
      return "0";
    default:
      return type.kind === "bool" ? false : 0;
  }
}

/** A program's results are read in the form that its input has. */
function printedPlaceholder(declared: Type): string {
  if (declared.kind === "image") return "P1 1 1 0";
  const type = declared.kind === "bytes" ? ({ kind: "string" } as const) : typeAsLists(declared);
  return programInput("stdin-lines", false, { args: [placeholderOf(type)], types: [type] }).stdin;
}

/** A declared name may be any text, or a keyword. Its first letter is neither, and is what a golfer would use. */
function parametersOf({ name: own, params }: Declared): Parameter[] {
  const taken = new Set([own]);
  return params.map(({ name: declared, type }, index) => {
    const letters = `${declared.toLowerCase()}abcdefghijklmnopqrstuvwxyz`.match(/[a-z]/g) ?? [];
    const name = letters.find((letter) => !taken.has(letter)) ?? `p${index}`;
    taken.add(name);
    return { name, type: typeAsLists(type) };
  });
}

export function functionStarter(skeleton: FunctionSkeleton, all: Declared[]): string {
  const definitions = all
    .map((declared) => {
      const [name, returns] = [declared.name, typeAsLists(declared.returns)];
      const placeholder = declared.returns.kind === "image" ? [[[255, 255, 255]]] : placeholderOf(returns);
      const result = skeleton.literal(placeholder, returns);
      const printed = printedPlaceholder(declared.returns);
      return skeleton.define({ name, params: parametersOf(declared), returns, result, printed });
    })
    .join("\n");
  return [...(skeleton.header?.(definitions) ?? []), definitions].join("\n");
}

export function programStarter(skeleton: ProgramSkeleton, declared: Declared, isBatch: boolean): string {
  const print = skeleton.print(printedPlaceholder(declared.returns));
  return (isBatch ? skeleton.batch : skeleton.oneCase)?.(print, parametersOf(declared)) ?? print;
}
