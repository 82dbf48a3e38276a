// The hooks in a language other than TypeScript.

import { readReturned } from "../../model/codec/result.ts";
import { shownResult } from "../../model/codec/returned.ts";
import type { Type } from "../../model/type.ts";
import { shownInput } from "../cases.ts";
import type { Hook } from "../code-files.ts";
import type { OutcomeLister, Scorer, Varier } from "../own-code.ts";
import { orNull, packed, signatureOf, TEXT } from "./argument-types.ts";
import type { SandboxedFile } from "./file.ts";
import { NamedFunction } from "./named-function.ts";

const listOf = (item: Type): Type => ({ kind: "list", item });

/** It is declared to give the first of `types` that its language can hold. */
function hookIn(file: SandboxedFile, hook: Hook, paramLists: Type[][], types: [Type, ...Type[]]) {
  const { language } = file;
  const returns = types.find((type) => language.holds?.(type) !== false) ?? types[0];
  const signatures = paramLists.map((params) => ({ params, returns }));
  // Text would be read as a printed list, or a printed number.
  const read = (result: unknown) =>
    typeof result === "string" ? undefined : readReturned(result, returns, { dialect: language });
  const named = new NamedFunction(file, language, hook, signatures, (result) => read(result) !== undefined);
  /** A result that does not fit is given as it is, for `Task` to say what is wrong with it. */
  const valueIn = (result: unknown) => read(result) ?? shownResult(result);
  return { named, valueIn };
}

export function outcomeListerIn(file: SandboxedFile): OutcomeLister {
  const { params, returns } = signatureOf(file.challenge);
  const { named, valueIn } = hookIn(file, "outcomes", [params], [orNull(listOf(returns)), listOf(returns)]);
  return {
    label: file.label,
    prepare: () => named.prepare(),
    outcomes: async (cases) => (await named.callEach(cases.map(shownInput), cases)).map(valueIn),
  };
}

export function varierIn(file: SandboxedFile): Varier {
  const { named, valueIn } = hookIn(
    file,
    "variants",
    [[TEXT, TEXT], [TEXT]],
    [listOf({ kind: "any" }), listOf({ kind: "map", key: "string", value: TEXT }), listOf(TEXT)],
  );
  return {
    label: file.label,
    variants: async ({ text, language }) => valueIn((await named.callEach([[text, language]]))[0]),
  };
}

export function scorerIn(file: SandboxedFile): Scorer {
  const { params, returns } = signatureOf(file.challenge);
  const all: Type[] = [
    TEXT,
    TEXT,
    { kind: "int" },
    listOf({ kind: "tuple", items: [packed(params), returns] }),
  ];
  const paramLists = [4, 3, 2, 1].map((count) => all.slice(0, count));
  const { named, valueIn } = hookIn(file, "score", paramLists, [{ kind: "float" }]);
  return {
    label: file.label,
    async score({ text, language }, size, results) {
      const pairs = results.map(({ item, output }) => [shownInput(item), output]);
      const [result] = await named.callEach([[text, language, size, pairs]]);
      // A golfer's `true` may stand for 1, but here it is a slip.
      return typeof result === "boolean" ? result : valueIn(result);
    },
  };
}
