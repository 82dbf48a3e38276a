import { folded } from "../../../text/folded.ts";
import type { Content } from "../../html.ts";
import type { Replies } from "../replies.ts";

/** What every tab is drawn from. */
export type Basics = Pick<Replies, "overview" | "server">;

/** Whether a row with these words is among those searched for. */
export type Search = (...words: (string | null | undefined)[]) => boolean;

export interface Tab {
  /** Without one it has no link among the tabs. */
  title?: string;
  /** The hint in its search box, if it has one. */
  searchHint?: string;
  /** Fetches what it needs, and gives the way to draw its parts. `detail` follows the tab's name in the address. */
  load(detail: string): Promise<(basics: Basics, search: Search) => Content[]>;
  /** For a tab with fields, whose text is kept outside its markup. */
  afterDraw?(detail: string): void;
  onInput?(detail: string, field: HTMLInputElement): void;
}

/** Every word that is typed must be somewhere in the row. */
export function searchFor(typed: string): Search {
  const wanted = folded(typed).split(/\s+/);
  return (...words) => {
    const row = folded(words.join(" "));
    return wanted.every((word) => row.includes(word));
  };
}
