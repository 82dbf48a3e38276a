import { C_TYPES, resultShapeOf, slotsOf } from "../../../model/codec/c-arguments.ts";
import type { Type } from "../../../model/type.ts";
import { type Parameter, type Skeleton, type Stub, writtenAs } from "../../starters/skeleton.ts";

const print = (text: string) => `puts(${JSON.stringify(text)});`;

function declarationsOf({ name, type }: Parameter): string[] {
  const slots = slotsOf(type, "plain");
  return slots.map(({ declaration, role }, index) => {
    const isAlone = slots.filter((slot) => slot.role === role).length === 1;
    return `${declaration} ${name}${role ? `_${role}` : ""}${isAlone ? "" : `_${index + 1}`}`;
  });
}

function returnedType(returns: Type): string | undefined {
  const { element, width, isList } = resultShapeOf(returns);
  if (!element || width || isList) return undefined;
  return element === "i" ? "long" : C_TYPES[element];
}

function define({ name, params, returns, result, printed }: Stub): string {
  const type = returnedType(returns);
  const heading = `${type ?? "void"} ${name}(${params.flatMap(declarationsOf).join(", ") || "void"})`;
  return `${heading} {\n  ${type ? `return ${result};` : print(printed)}\n}`;
}

/** Takes one argument off the words that the runtime is sent, last word first, so that what is shown is what is passed. */
function takeArgument(words: string[], kind = words.pop() as string): string {
  if (kind === "n") return "NULL";
  const word = words.pop() as string;
  if (kind === "i" || kind === "d") return word;
  if (kind === "s")
    return word === "n" ? "NULL" : JSON.stringify(Buffer.from(word.slice(1), "hex").toString());
  const takeItem = () => takeArgument(words, kind === "R" ? undefined : kind.toLowerCase());
  return `{${Array.from({ length: Number(word) }, takeItem).join(", ")}}`;
}

export const skeleton: Skeleton = {
  functions: {
    literal: writtenAs({ bigint: (digits) => `"${digits}"`, bool: (value) => String(Number(value)) }),
    define,
    canReturn: (type) => returnedType(type) !== undefined,
    argumentsOf: (value, type) =>
      slotsOf(type, "plain").map((slot) => takeArgument(slot.encode(value).split(" ").reverse())),
    note: "No header is needed. A list comes as a pointer and a count, and may be given by filling an extra last pointer and returning the count.",
  },
  programs: {
    input: "argv",
    print,
    printNumber: "putchar(48);",
    oneCase: (line) => `main() {\n  ${line}\n}`,
    batch: (line) => `main(int n, char** a) {\n  for (int i = 1; i < n; i++) ${line}\n}`,
  },
};
