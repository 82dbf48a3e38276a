import * as v from "valibot";
import { scaleOf } from "../../challenge/scale.ts";
import { isForeseen } from "../../errors.ts";
import { instant } from "../../files/instant.ts";
import { JsonStore, storeVersion } from "../../files/json-store.ts";
import { closedObject } from "../../files/schema.ts";
import type { Value } from "../../model/type.ts";
import type { Verdict } from "../../model/verdict.ts";
import { clip, grouped } from "../../text/phrases.ts";
import type { ChallengeState } from "../challenge-state.ts";
import { golferKey } from "../golfer.ts";
import { Tokens } from "../people/tokens.ts";
import { contendersAmong } from "../ranking/board.ts";
import { exclusionsAmong } from "../ranking/exclusion.ts";
import { byMerit } from "../ranking/rank.ts";
import type { Place } from "../submissions/record.ts";
import { countedSize, type Submission } from "../submissions/submission.ts";
import { nextId } from "./text.ts";

const KEPT = 100;

const schema = closedObject({
  id: v.number(),
  at: instant,
  challenge: v.string(),
  kind: v.picklist(["fails", "passes", "disqualified", "reinstated", "offer"]),
  text: v.string(),
});

/** Something that happened to a golfer's submission after it was judged, or to an input that they offered, in words for that golfer. */
export type EntryChange = v.InferOutput<typeof schema>;

export const CHANGES_FOLDER = ".golf/changes";

export const changesFor = (golfer: string) =>
  new JsonStore(
    `${CHANGES_FOLDER}/${golferKey(golfer)}.json`,
    closedObject({ version: storeVersion, changes: v.array(schema) }),
    () => ({ changes: [] }),
  );

/** Only a golfer with a token could read it. The caller holds the board's lock. */
export function tellGolfer(
  root: string,
  { challenge, golfer }: Place,
  kind: EntryChange["kind"],
  text: string,
): void {
  if (!new Tokens(root).hasHad(golfer)) return;

  try {
    changesFor(golfer).update(root, (content) => {
      const change = { id: nextId(content.changes), at: new Date().toISOString(), challenge, kind, text };
      content.changes = [...content.changes, change].slice(-KEPT);
    });
  } catch (error) {
    // The verdict or the ruling matters more than the note about it.
    if (!isForeseen(error)) throw error;
  }
}

function tell(root: string, submission: Submission, kind: EntryChange["kind"], what: string): void {
  const { solution } = submission;
  const text = `Your ${grouped(countedSize(submission).bytes)}-byte ${solution.language.name} submission ${what}`;
  tellGolfer(root, submission, kind, text);
}

/** What the golfer has left in a failed submission's language. That may be yet to be judged again itself. */
function entryLeft(
  { challenge, submissions }: ChallengeState,
  { golfer, solution: { language } }: Submission,
): string {
  const exclusionOf = exclusionsAmong(challenge, submissions);
  const [entry] = submissions
    .filter((each) => golferKey(each.golfer) === golferKey(golfer) && each.record.language === language.id)
    .filter((each) => each.record.verdict === "pass" && !exclusionOf(each))
    .map(contendersAmong(challenge, submissions))
    .sort(byMerit(scaleOf(challenge)));
  return entry
    ? `Your ${grouped(entry.bytes)}-byte submission is your entry in ${language.name}, as long as it passes.`
    : `You have no ranked entry in ${language.name} for this challenge now.`;
}

/** `state` has the new verdict. `input` is that of the failing case, where it is one that every golfer can see. */
export function tellVerdictChange(
  state: ChallengeState,
  submission: Submission,
  before: Verdict,
  input?: Value[],
): void {
  const { verdict, final } = submission.record;
  if ((verdict === "pass") === (before === "pass")) return;
  const { root } = state.challenge.contest;
  const cause = input
    ? `the input ${clip(JSON.stringify(input).slice(1, -1), 200)}`
    : "a case that is not shown";
  if (verdict === "pass")
    tell(
      root,
      submission,
      "passes",
      "was judged again after a change to the challenge or its judge, and now passes. It keeps its first time.",
    );
  else
    tell(
      root,
      submission,
      "fails",
      `was judged again on the ${final ? "final" : "present"} cases, and no longer passes: ${verdict}, on ${cause}. ${entryLeft(state, submission)}`,
    );
}

export function tellRuling(root: string, submission: Submission, reason: string | null): void {
  if (reason === null) tell(root, submission, "reinstated", "is no longer disqualified.");
  else tell(root, submission, "disqualified", `was disqualified: ${reason}`);
}
