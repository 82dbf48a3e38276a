import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileFor } from "../challenge/code-files.ts";
import { decidingFilesOf } from "../challenge/source-files.ts";
import { hashOf } from "../files/hash.ts";
import type { Language } from "../languages/language.ts";
import { DEFAULT_IO } from "../model/io.ts";
import type { ContestChallenge } from "./challenges.ts";
import { standingSeed } from "./challenges.ts";
import type { Contest } from "./contest.ts";

/** Raise it when a release judges differently, so that the verdicts of open challenges are made again. */
export const JUDGE_REVISION = "3";

/** It must never change, or every finished challenge would look edited. */
const FILES_SALT = "2";

const MAKES_CASES = /^(cases|hidden)(\.json$|\/)|^(reference|generate|validate)(\.[a-z0-9+-]+)?\.\w+$/;

/** challenge.json without what is only shown, scheduled or ranked by. A key that is not named here counts as deciding. */
function decidingSettings(challenge: ContestChallenge) {
  const {
    title,
    source,
    records,
    opens,
    closes,
    seed,
    id,
    folder,
    workspace,
    contest,
    allowed,
    problem,
    notHooks,
    dialects,
    defaultFlags,
    ...rest
  } = challenge;
  const { weight, order, difficulty, draft, languages, io, ownScripts, tags, best, unit, ...settings } = rest;
  const deciding = ownScripts.length > 0 ? { ...settings, ownScripts } : settings;
  // Writing out the default changes no verdict.
  return io === undefined || io === DEFAULT_IO ? deciding : { ...deciding, io };
}

function hashOfFiles(
  challenge: ContestChallenge,
  settings: object,
  counts: (file: string) => boolean,
): string {
  const files = decidingFilesOf(challenge).filter(
    (file) => file !== "picture.ts" && file !== "challenge.json" && counts(file),
  );
  const contents = files.flatMap((file) => [file, readFileSync(join(challenge.folder, file))]);
  return hashOf(FILES_SALT, JSON.stringify(settings), ...contents);
}

/** Of everything in the challenge's folder that decides a verdict. */
export function challengeFingerprint(challenge: ContestChallenge): string {
  return hashOfFiles(challenge, decidingSettings(challenge), () => true);
}

/** Of how a case is judged, whichever cases there are. A checker may call the reference, so with one that counts too. */
export function rulesFingerprint(challenge: ContestChallenge, hasChecker: boolean): string {
  const { random, ...rules } = decidingSettings(challenge);
  return hashOfFiles(
    challenge,
    rules,
    (file) => !MAKES_CASES.test(file) || (hasChecker && file.startsWith("reference.")),
  );
}

export function generatorFingerprint(challenge: ContestChallenge): string {
  const file = fileFor(challenge, "generate");
  return hashOf(file === undefined ? "" : readFileSync(join(challenge.folder, file))).slice(0, 16);
}

/** What a verdict is reached under. Take them before loading the cases, so that an edit in between shows. */
export interface Terms {
  files: string;
  /** The seed on which every golfer is ranked. */
  standing: string;
}

export function termsOf(challenge: ContestChallenge): Terms {
  return { files: challengeFingerprint(challenge), standing: standingSeed(challenge) };
}

/** Of the organiser's part in a verdict. A new seed, toolchain or release of golf leaves it as it is. */
export function basisOf({ files }: Terms, language: Language): string {
  return hashOf(files, language.definition?.() ?? "").slice(0, 16);
}

/** What a record has as `final` once it has met the final cases on this basis. */
export const finalMark = ({ finalCases }: Pick<Contest, "finalCases">, basis = "") =>
  hashOf(basis, String(finalCases)).slice(0, 16);

/** Of all that a verdict is reached under. */
export function verdictFingerprint({ files, standing }: Terms, language: Language): string {
  return hashOf(JUDGE_REVISION, files, standing, language.definition?.() ?? "", language.tool.pin ?? "");
}
