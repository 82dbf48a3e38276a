import { ChallengeState } from "../../../contest/challenge-state.ts";
import type { ContestState } from "../../../contest/state.ts";
import { grouped } from "../../../text/phrases.ts";

/** One thing that an action will do, in a sentence for the organiser. */
export interface Effect {
  kind: "reveals" | "drops" | "note";
  text: string;
}

/** One challenge, before and after the action. */
export interface Change {
  was: ChallengeState;
  is: ChallengeState;
}

const MAX_NAMED = 8;

export function changesBetween(before: ContestState, after: ContestState): Change[] {
  return after.challenges.map((is) => {
    const was = before.challenges.find(({ challenge }) => challenge.id === is.challenge.id);
    // One that could not be read was as secret as a draft.
    return { was: was ?? new ChallengeState({ ...is.challenge, draft: true }, is.par), is };
  });
}

/** The first few, and how many more there are. */
export function shortList(names: readonly string[]): string {
  const more = names.length - MAX_NAMED;
  return names.slice(0, MAX_NAMED).join(", ") + (more > 0 ? ` and ${grouped(more)} more` : "");
}
