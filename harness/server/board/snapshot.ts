import type { Terms } from "../../contest/fingerprint.ts";
import type { Phase } from "../../contest/visibility/view.ts";
import type { Period } from "../../model/period.ts";

export interface ChallengeSnapshot extends Period {
  terms: Terms;
  sourceKiB: number;
  /** The ids of those that it allows, if it has a list of its own. */
  languages?: string[];
  /** The same, if it has such a list or chooses among dialects. */
  allowed?: string[];
}

/** The contest as it was last read: all that the process answering requests knows of it. */
export interface Snapshot {
  /** Changes with anything that a page shows. */
  digest: string;
  settingsStamp: string;
  /** Stamps that are cheap enough to test at every request. */
  quickStamps: [settings: string, scoreboard: string];
  rulesStamp: string;
  /** From the last opening or close to the next. */
  span: { from: number; until: number };
  /** The public one, as JSON. */
  scoreboard: string;
  /** Those that have not opened too. */
  challenges: Map<string, ChallengeSnapshot>;
  /** Those that have closed. */
  closed: string[];
  phase: Phase;
  /** How many entries have not yet met the final cases. */
  awaitingFinal: number;
  /** The challenges with an offered input to run. */
  offeredFor: string[];
  /** Those whose cases golfers have added to. */
  refuted: string[];
  /** The ids of the languages of the stored submissions. */
  usedLanguages: string[];
  /** The public may not see the boards move. */
  isFrozen: boolean;
  isSeedSecret: boolean;
  problems: string[];
}
