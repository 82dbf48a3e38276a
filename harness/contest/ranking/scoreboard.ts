import type { Scale } from "../../model/merit.ts";
import type { ShownRefutation } from "../visibility/refutation-view.ts";
import { type Contender, type Entry, rankGolfers, type Standing } from "./rank.ts";

export const SCOREBOARD_VERSION = 1;

export interface Unranked extends Contender {
  reason: string;
}

export interface Board extends Scale {
  title: string;
  /** Null without a reference, and for a challenge that ranks by a score. */
  par: number | null;
  entries: Entry[];
  byChars: Entry[];
  /** Shown, but without a rank. */
  unranked: Unranked[];
  /** Oldest first. Left out if there are none. */
  refutations?: ShownRefutation[];
}

export interface Scoreboard {
  version: typeof SCOREBOARD_VERSION;
  challenges: Record<string, Board>;
  golfers: Standing[];
}

export function scoreboardOf(boards: readonly (readonly [id: string, board: Board])[]): Scoreboard {
  const golfers = rankGolfers(boards.map(([, { entries }]) => entries));
  return { version: SCOREBOARD_VERSION, challenges: Object.fromEntries(boards), golfers };
}
