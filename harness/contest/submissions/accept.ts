// All that can refuse a solution without running it. The command, the library and the server take each one through here.

import { checkFlags } from "../../languages/flags.ts";
import type { Language } from "../../languages/language.ts";
import type { Prepared, PrepareOptions } from "../../solution/prepare.ts";
import { prepareToJudge, requireWithin } from "../../solution/prepare.ts";
import type { ContestChallenge } from "../challenges.ts";
import { defaultFlagsOf, requireAllowed } from "../challenges.ts";
import type { Contest } from "../contest.ts";

export interface HandedIn extends PrepareOptions {
  /** Names the source in messages, and tells TypeScript from JavaScript. */
  file: string;
  source: Buffer;
  language: Language;
}

/** The part that needs no source, so that a server can refuse a request before it queues it. */
export function acceptLanguage(within: Contest | ContestChallenge, language: Language, flags = ""): void {
  requireAllowed(within, language);
  checkFlags(flags);
}

/** `unbundled` is for a module that its sender could not bundle. It can only fail, so the sender is believed. */
export async function accept(
  challenge: ContestChallenge,
  handedIn: HandedIn,
  unbundled?: Required<Pick<Prepared, "sources" | "syntaxError">>,
): Promise<Prepared> {
  const { file, source, language } = handedIn;
  const flags = handedIn.flags || defaultFlagsOf(challenge, language);
  acceptLanguage(challenge, language, flags);
  const prepared = unbundled
    ? { solution: { language, flags, source }, ...unbundled }
    : await prepareToJudge(file, source, language, { ...handedIn, flags });
  requireWithin(challenge.limits.sourceKiB, file, prepared.solution);
  return prepared;
}
