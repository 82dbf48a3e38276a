import { type Challenge, challengeIds } from "../challenge/challenge.ts";
import { fileFor, isTypeScript, languageOfCode, ROLES } from "../challenge/code-files.ts";
import { isForeseen } from "../errors.ts";
import type { Language } from "../languages/language.ts";
import { type ContestChallenge, loadChallenge } from "./challenges.ts";
import type { Contest } from "./contest.ts";
import { readStoredFiles } from "./submissions/stored.ts";
import { languageOf } from "./submissions/submission.ts";

/** The languages of a challenge's own code, where that runs in the sandbox. */
export function codeLanguages(challenge: Challenge): Language[] {
  return ROLES.flatMap((role) => fileFor(challenge, role) ?? [])
    .filter((file) => !isTypeScript(file))
    .map((file) => languageOfCode(challenge, file));
}

function neededByChallenge(contest: Contest, id: string): Language[] {
  const ofSolutions = (rules?: ContestChallenge) => {
    const { submissions, unrecorded } = readStoredFiles(contest, id, rules);
    return [...submissions, ...unrecorded].map(languageOf);
  };
  try {
    const challenge = loadChallenge(contest, id);
    return [
      ...ofSolutions(challenge),
      ...codeLanguages(challenge),
      ...(challenge.languages ? challenge.allowed : []),
    ];
  } catch (error) {
    // Other commands report a broken challenge, and the machine can be set up without it.
    if (isForeseen(error)) return ofSolutions();
    throw error;
  }
}

/** Those that the contest lists, pins or defines, and those of its solutions and its challenges' code. */
export function neededLanguages(contest: Contest): Language[] {
  const { languages, allowed } = contest;
  const named = new Set([
    ...(contest.listsLanguages ? allowed : []),
    ...challengeIds(contest).flatMap((id) => neededByChallenge(contest, id)),
  ]);
  return languages.filter((each) => named.has(each) || each.definition || each.tool.pin !== undefined);
}
