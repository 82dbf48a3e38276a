// How each of a challenge's TypeScript files is called, wherever it runs.
import type { Type } from "../../model/type.ts";
import { type Case, placeOf } from "../cases.ts";
import type { Hook } from "../code-files.ts";
import { codeFault, ownCodeLimits } from "../code-limits.ts";
import type { Claim, Converter, OwnCode } from "../own-code.ts";
import { labelOf, type Rules } from "../rules.ts";
import type { AskCode, CaseCall, Operation } from "./messages.ts";
import { nativeValue } from "./native.ts";

export interface CodeFile {
  label: string;
  /** `cases` are those behind the operation's calls, to say which one failed. */
  run(operation: Operation, cases?: readonly Case[]): Promise<unknown[]>;
}

/** By its name without `.ts`, if the challenge has it. */
type FileOf = (stem: string) => CodeFile | undefined;

export function codeFile(rules: Rules, name: string, script: () => Promise<string>, ask: AskCode): CodeFile {
  const label = labelOf(rules, name);
  const limitMs = ownCodeLimits(rules.limits).caseMs;
  return {
    label,
    async run(operation, cases) {
      if (cases?.length === 0) return [];
      const outcome = await ask({ label, script: await script(), limitMs, operation });
      if (outcome.kind === "done") return outcome.results;
      const item = cases?.[outcome.index ?? -1];
      throw codeFault(label, item ? `${outcome.what} ${placeOf(item)}` : outcome.what);
    },
  };
}

function callOf({ input, signature: { params, tree } }: Case): CaseCall {
  const native = input.map((value, index) => nativeValue(value, params[index] as Type));
  return tree ? { input: native, tree } : { input: native };
}

const casesOf = (claims: readonly Claim[]) => claims.map(({ item }) => item);
const callsOf = (claims: readonly Claim[]) =>
  claims.map(
    ({ item, output }): CaseCall => ({
      input: callOf(item).input,
      expected: nativeValue(item.expected, item.signature.returns),
      output: nativeValue(output, item.signature.returns),
    }),
  );
const inputOf = (item: Case): CaseCall => (item.call === undefined ? callOf(item) : { input: [item.call] });

export async function converterOf({ label, run }: CodeFile): Promise<Converter> {
  const [standard, others] = (await run({ name: "listFormats" })) as [
    Converter["standard"],
    Converter["others"],
  ];
  return {
    label,
    standard,
    others,
    convert: (format, cases) => run({ name: "convert", format, calls: cases.map(callOf) }, cases),
  };
}

function hooksOf(fileOf: FileOf): Pick<OwnCode, Hook> {
  const [outcomes, variants, score] = ["outcomes", "variants", "score"].map(fileOf);
  return {
    outcomes: outcomes && {
      label: outcomes.label,
      outcomes: (cases) => outcomes.run({ name: "outcomes", calls: cases.map(inputOf) }, cases),
    },
    variants: variants && {
      label: variants.label,
      variants: async (source) => (await variants.run({ name: "variants", source }))[0],
    },
    score: score && {
      label: score.label,
      async score(source, size, results) {
        const calls = results.map(({ item, output }) => ({
          ...inputOf(item),
          output: nativeValue(output, item.signature.returns),
        }));
        return (await score.run({ name: "score", source, size, calls }))[0];
      },
    },
  };
}

/** All but the generator and the converter. Each is only loaded for its first call. */
export function partsAmong(fileOf: FileOf): OwnCode {
  const [reference, checker, validator, picture] = ["reference", "check", "validate", "picture"].map(fileOf);
  return {
    ...hooksOf(fileOf),
    reference: reference && {
      label: reference.label,
      solve: (cases) => reference.run({ name: "solve", calls: cases.map(callOf) }, cases),
    },
    checker: checker && {
      label: checker.label,
      check: (claims, claimant) =>
        checker.run({ name: "check", calls: callsOf(claims), claimant }, casesOf(claims)),
    },
    validator: validator && {
      label: validator.label,
      validate: (cases) => validator.run({ name: "validate", calls: cases.map(inputOf) }, cases),
    },
    painter: picture && {
      label: picture.label,
      draw: (claims) => picture.run({ name: "draw", calls: callsOf(claims) }, casesOf(claims)),
    },
  };
}
