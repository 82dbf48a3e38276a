import { readFileSync, realpathSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join } from "node:path";
import { ChallengeError, InputError } from "../errors.ts";
import { readBounded } from "../files/read.ts";
import { REFERENCE_LANGUAGE } from "../languages/index.ts";
import { MAX_SOURCE_BYTES } from "../model/limits.ts";
import { type Prepared, prepare } from "../solution/prepare.ts";
import type { Solution } from "../solution/solution.ts";
import { scoreOf } from "../solution/solution.ts";
import { type Challenge, hasFile, labelOf } from "./challenge.ts";
import { fileFor, hasReference, languageOfCode } from "./code-files.ts";
import { codeKey } from "./source-files.ts";

/** Raise it when what is compiled from a challenge changes, so that caches are made again. */
const CACHE_REVISION = "1";

/** Its files are compiled together, so one reading of the folder serves those that are asked for in the same turn. */
const recentKeys = new WeakMap<Challenge, string>();

function recentKey(challenge: Challenge): string {
  const key = recentKeys.get(challenge) ?? codeKey(challenge);
  recentKeys.set(challenge, key);
  queueMicrotask(() => recentKeys.delete(challenge));
  return key;
}

async function cached(challenge: Challenge, name: string, make: () => Promise<string>): Promise<string> {
  const { cache } = challenge.workspace;
  const [slot, key] = [`${challenge.id} ${name}`, `${CACHE_REVISION} ${recentKey(challenge)}`];
  let text = cache.get(slot, key);
  if (text === undefined) {
    text = await make();
    cache.set(slot, key, text);
  }
  return text;
}

async function compile(challenge: Challenge, file: string): Promise<string> {
  const { explainBuildFailure, keepInside, loadEsbuild } = await import(
    "../languages/drivers/javascript/esbuild.ts"
  );
  const folder = realpathSync(challenge.folder);
  try {
    const { outputFiles } = await (await loadEsbuild()).build({
      entryPoints: [join(folder, file)],
      absWorkingDir: folder,
      bundle: true,
      format: "cjs",
      target: "node20",
      write: false,
      logLevel: "silent",
      tsconfigRaw: {},
      plugins: [keepInside(folder, isBuiltin)],
    });
    return `"use strict";${outputFiles[0]?.text}`;
  } catch (error) {
    throw new ChallengeError(explainBuildFailure(error, labelOf(challenge, file)));
  }
}

/** One of the challenge's TypeScript files with all that it imports, as a CommonJS script. */
export function compiledCode(challenge: Challenge, file: string): Promise<string> {
  return cached(challenge, file, () => compile(challenge, file));
}

/** Bundling blames a golfer for what it cannot read, and this code is the organiser's. */
function blamingChallenge<Result>({ workspace }: Challenge, bundling: Promise<Result>): Promise<Result> {
  return bundling.catch((error) => {
    if (!(error instanceof InputError)) throw error;
    throw new ChallengeError(error.message.replace(join(workspace.root, "/"), ""));
  });
}

/** reference.ts, bundled and minified. */
export async function parScript(challenge: Challenge): Promise<Buffer | undefined> {
  const { bundler } = REFERENCE_LANGUAGE;
  if (!hasFile(challenge, "reference.ts") || !bundler) return undefined;
  const file = join(challenge.folder, "reference.ts");
  const text = await cached(challenge, "par", async () => {
    const { script } = await blamingChallenge(challenge, bundler.bundle(file, readFileSync(file)));
    return script.toString();
  });
  return Buffer.from(text);
}

/** A file of the challenge's code as it runs in the sandbox, and as it is counted. */
export async function codeAsSolution(challenge: Challenge, name: string): Promise<Solution> {
  return (await preparedCode(challenge, name)).solution;
}

/** The same, with the files that went into it. */
export async function preparedCode(challenge: Challenge, name: string): Promise<Prepared> {
  const file = join(challenge.folder, name);
  const source = readBounded(file, MAX_SOURCE_BYTES, labelOf(challenge, name));
  const prepared = prepare(file, source, languageOfCode(challenge, name), {});
  return blamingChallenge(challenge, prepared);
}

/** The solution whose size is par: the bundled reference.ts, or else the other reference as it is. */
export async function parSolution(challenge: Challenge): Promise<Solution | undefined> {
  const script = await parScript(challenge);
  if (script) return { language: REFERENCE_LANGUAGE, flags: "", source: script };
  const file = fileFor(challenge, "reference");
  return file === undefined ? undefined : codeAsSolution(challenge, file);
}

/** Par is a size, so a challenge that ranks by a score has none. */
export const hasPar = (challenge: Challenge) => hasReference(challenge) && !fileFor(challenge, "score");

export async function parOf(challenge: Challenge): Promise<number | null> {
  const solution = hasPar(challenge) && (await parSolution(challenge));
  return solution ? scoreOf(solution).bytes : null;
}
