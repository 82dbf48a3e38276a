import { once } from "../../once.ts";
import { type Challenge, hasFile } from "../challenge.ts";
import { compiledCode } from "../code.ts";
import { fileFor, HOOKS } from "../code-files.ts";
import { ownCodeLimits } from "../code-limits.ts";
import type { Generator, OwnCode } from "../own-code.ts";
import { stateOf } from "../random.ts";
import { type CodeFile, codeFile, converterOf, partsAmong } from "./calls.ts";
import { CodeProcess } from "./process.ts";
import { NEEDED_TO_JUDGE } from "./spawn.ts";

/** A file with a hook's name may be an unrelated script. */
function isOwnCode(challenge: Challenge, name: string): boolean {
  const hook = HOOKS.find((each) => name === `${each}.ts`);
  return hook ? fileFor(challenge, hook) === name : hasFile(challenge, name);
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

/** The challenge's TypeScript files. They are trusted, and share one process outside the sandbox. */
export async function loadTypeScriptCode(challenge: Challenge, firstSeed?: string): Promise<OwnCode> {
  const host = new CodeProcess(ownCodeLimits(challenge.limits).memoryMiB);
  const fileNamed = (name: string) => {
    const script = once(() => compiledCode(challenge, name));
    return isOwnCode(challenge, name)
      ? codeFile(challenge, name, script, (request) => host.ask(request))
      : undefined;
  };
  const files = NEEDED_TO_JUDGE.map(fileNamed);
  if (files.some(Boolean)) host.start();
  const [reference, generatorFile, checker, formats] = files;
  const generator = generatorFile && generatorOf(generatorFile, challenge.random, firstSeed);
  const loads = Promise.all([reference, generatorFile, checker].map((file) => file?.run({ name: "load" })));
  const [, converter] = await Promise.all([loads, formats && converterOf(formats)]);
  // The others are only loaded for their first call, so that a broken one does not stop judging.
  const fileOf = (stem: string) => files[NEEDED_TO_JUDGE.indexOf(`${stem}.ts`)] ?? fileNamed(`${stem}.ts`);
  return { ...partsAmong(fileOf), generator, converter };
}
