// How records of versions 1 and 2 named their challenge. It tells whether that has been edited since they were written.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { sourceFilesIn } from "../../challenge/source-files.ts";
import { hashOf } from "../../files/hash.ts";
import type { Language } from "../../languages/language.ts";
import type { ContestChallenge } from "../challenges.ts";
import type { Terms } from "../fingerprint.ts";

function ofVersion1({ folder }: ContestChallenge, { standing }: Terms, language: Language): string {
  const files = sourceFilesIn(folder).filter(
    (file) => /\.([cm]?[jt]sx?|json|txt)$/i.test(file) && file !== "picture.ts",
  );
  const whole = hashOf("1", standing, ...files.flatMap((file) => [file, readFileSync(join(folder, file))]));
  return language.definition ? hashOf(whole, language.definition()) : whole;
}

function ofVersion2({ files, standing }: Terms, language: Language): string {
  const { pin } = language.tool;
  return hashOf(files, standing, language.definition?.() ?? "", ...(pin === undefined ? [] : [pin]));
}

export const earlierFingerprints = (challenge: ContestChallenge, terms: Terms, language: Language) => [
  ofVersion1(challenge, terms, language),
  ofVersion2(terms, language),
];
