import { CaseReader } from "../../challenge/case-reader.ts";
import type { Challenge } from "../../challenge/challenge.ts";
import { codeKey } from "../../challenge/source-files.ts";
import { isForeseen } from "../../errors.ts";

/** By the challenge's folder. The console asks every few seconds, and cases can be large. */
const known = new Map<string, { key: string; problems: string[] }>();

function problemIn(challenge: Challenge, origin: "fixed" | "hidden"): string[] {
  try {
    new CaseReader(challenge).read(origin);
    return [];
  } catch (error) {
    if (isForeseen(error)) return [error.message];
    throw error;
  }
}

/** Why the visible or the hidden cases cannot be read, with the file and the place. None of the challenge's code is run. */
export function caseProblems(challenge: Challenge): string[] {
  const key = codeKey(challenge);
  const kept = known.get(challenge.folder);
  if (kept?.key === key) return kept.problems;
  const problems = [...problemIn(challenge, "fixed"), ...problemIn(challenge, "hidden")];
  known.set(challenge.folder, { key, problems });
  return problems;
}
