import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { hashOf } from "../files/hash.ts";
import { entriesOf } from "../files/read.ts";
import type { Language } from "../languages/language.ts";
import { type Challenge, standingSeed } from "./challenge.ts";

/** Raise it when a release judges differently, so that stored verdicts are made again. */
const JUDGE_REVISION = "1";

const DATA = ["cases.json", "hidden.json"];
const IMPORTABLE = /\.([cm]?[jt]sx?|json|txt)$/i;
const NEVER_DECIDES = /^(wrong|node_modules)$|(^|\/)\.|\.test\.[jt]s$/;

function filesIn(folder: string, prefix = ""): string[] {
  return entriesOf(join(folder, prefix)).flatMap((entry) => {
    const path = prefix + entry.name;
    if (NEVER_DECIDES.test(path)) return [];
    return entry.isDirectory() ? filesIn(folder, `${path}/`) : IMPORTABLE.test(path) ? [path] : [];
  });
}

const contentOf = (folder: string) => (file: string) => [file, readFileSync(join(folder, file))];

/** Changes whenever the challenge's compiled code might. The cases can be large, so they are not read. */
export function codeKey({ folder }: Challenge): string {
  const stamp = (file: string) => String(statSync(join(folder, file)).mtimeMs);
  return hashOf(
    ...filesIn(folder).flatMap((file) => (DATA.includes(file) ? stamp(file) : contentOf(folder)(file))),
  );
}

/** Of everything in the challenge that decides a verdict. */
export function challengeFingerprint(challenge: Challenge, seed = standingSeed(challenge)): string {
  const deciding = filesIn(challenge.folder).filter((file) => file !== "picture.ts");
  return hashOf(JUDGE_REVISION, seed, ...deciding.flatMap(contentOf(challenge.folder)));
}

export function verdictFingerprint(ofChallenge: string, language: Language): string {
  return language.definition ? hashOf(ofChallenge, language.definition()) : ofChallenge;
}
