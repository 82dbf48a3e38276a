// Everything that is kept under a golfer's name. A rename onto a name that has any of it would merge two golfers.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { entriesOf } from "../../files/read.ts";
import type { Contest } from "../contest.ts";
import { golferKey, knownSpelling } from "../golfer.ts";
import { changesFor } from "../messages/changes.ts";
import { questionsBy } from "../messages/questions.ts";
import { OFFERS } from "../refutations/offers.ts";
import { REFUTATIONS } from "../refutations/refutations.ts";
import { readWaiting } from "../submissions/inbox-files.ts";
import { REJECTED_FOLDER } from "../submissions/rejected.ts";
import { readRoster } from "./roster.ts";
import { Tokens } from "./tokens.ts";

export interface Traces {
  /** Tokens, even revoked ones, a profile, or anything that was sent with a token. */
  hasAccount: boolean;
  /** What is left after files were moved here by hand, or comes of judging them. */
  hasPlayed: boolean;
}

export function tracesOf({ root, unranked }: Contest, name: string): Traces {
  const key = golferKey(name);
  const isTheirs = ({ golfer = "" }: { golfer?: string }) => golferKey(golfer) === key;
  const rejected = join(root, REJECTED_FOLDER);
  return {
    hasAccount:
      new Tokens(root).isHeld(name) ||
      readRoster(root).profiles.has(key) ||
      existsSync(join(root, changesFor(name).path)) ||
      questionsBy(root, name).length > 0 ||
      OFFERS.read(root).offers.some(isTheirs) ||
      readWaiting(root).some(isTheirs),
    hasPlayed:
      knownSpelling(root, name) !== undefined ||
      unranked.has(key) ||
      entriesOf(rejected).some((challenge) => entriesOf(join(rejected, challenge.name, key)).length > 0) ||
      REFUTATIONS.read(root).refutations.some((each) => [each, ...each.broken].some(isTheirs)),
  };
}
