import type { Type } from "../../model/type.ts";
import { type Case, placeOf } from "../cases.ts";
import { type Challenge, hasFile, labelOf } from "../challenge.ts";
import { compiledCode } from "../code.ts";
import { fileFor, type Hook } from "../code-files.ts";
import { codeFault, ownCodeLimits } from "../code-limits.ts";
import type { Claim, Converter, Generator, OwnCode } from "../own-code.ts";
import { stateOf } from "../random.ts";
import type { CaseCall, Operation } from "./messages.ts";
import { nativeValue } from "./native.ts";
import { CodeProcess } from "./process.ts";
import { NEEDED_TO_JUDGE } from "./spawn.ts";

interface CodeFile {
  label: string;
  /** `cases` are those behind the operation's calls, to say which one failed. */
  run(operation: Operation, cases?: readonly Case[]): Promise<unknown[]>;
}

function codeFile(challenge: Challenge, name: string, host: CodeProcess): CodeFile | undefined {
  if (!hasFile(challenge, name)) return undefined;
  const label = labelOf(challenge, name);
  const limitMs = ownCodeLimits(challenge.limits).caseMs;
  let compiled: Promise<string> | undefined;
  return {
    label,
    async run(operation, cases) {
      if (cases?.length === 0) return [];
      compiled ??= compiledCode(challenge, name);
      const outcome = await host.ask({ label, script: await compiled, limitMs, operation });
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

async function converterOf({ label, run }: CodeFile): Promise<Converter> {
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

/** Drawing takes longest, so the first seed's inputs are asked for before anything else, while this thread is busy. */
function generatorOf({ label, run }: CodeFile, usualCount: number, firstSeed: string | undefined): Generator {
  const draw = (seed: string, count: number) => run({ name: "generate", state: stateOf(seed), count });
  let early = firstSeed !== undefined && usualCount > 0 ? draw(firstSeed, usualCount) : undefined;
  early?.catch(() => {});
  return {
    label,
    generate(seed, count) {
      const drawn = seed === firstSeed && count === usualCount ? early : undefined;
      early = undefined;
      return drawn ?? draw(seed, count);
    },
  };
}

function hooksOf(challenge: Challenge, host: CodeProcess): Pick<OwnCode, Hook> {
  const [outcomes, variants, score] = (["outcomes", "variants", "score"] as const).map((hook) =>
    fileFor(challenge, hook) === `${hook}.ts` ? codeFile(challenge, `${hook}.ts`, host) : undefined,
  );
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

/** The challenge's TypeScript files. They are trusted, and share one process outside the sandbox. */
export async function loadTypeScriptCode(challenge: Challenge, firstSeed?: string): Promise<OwnCode> {
  const host = new CodeProcess(ownCodeLimits(challenge.limits).memoryMiB);
  const files = NEEDED_TO_JUDGE.map((name) => codeFile(challenge, name, host));
  if (files.some(Boolean)) host.start();
  const [reference, generatorFile, checker, formats] = files;
  const generator = generatorFile && generatorOf(generatorFile, challenge.random, firstSeed);
  const loads = Promise.all([reference, generatorFile, checker].map((file) => file?.run({ name: "load" })));
  const [, converter] = await Promise.all([loads, formats && converterOf(formats)]);
  // These are only loaded for their first call, so that a broken one does not stop judging.
  const validator = codeFile(challenge, "validate.ts", host);
  const picture = codeFile(challenge, "picture.ts", host);
  return {
    ...hooksOf(challenge, host),
    reference: reference && {
      label: reference.label,
      solve: (cases) => reference.run({ name: "solve", calls: cases.map(callOf) }, cases),
    },
    generator,
    checker: checker && {
      label: checker.label,
      check: (claims, claimant) =>
        checker.run({ name: "check", calls: callsOf(claims), claimant }, casesOf(claims)),
    },
    validator: validator && {
      label: validator.label,
      validate: (cases) => validator.run({ name: "validate", calls: cases.map(inputOf) }, cases),
    },
    converter,
    painter: picture && {
      label: picture.label,
      draw: (claims) => picture.run({ name: "draw", calls: callsOf(claims) }, casesOf(claims)),
    },
  };
}
