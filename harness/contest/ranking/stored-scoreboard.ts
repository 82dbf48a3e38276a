import { join } from "node:path";
import { InputError } from "../../errors.ts";
import { jsonText, writeAtomic } from "../../files/atomic.ts";
import { parseJson } from "../../files/json.ts";
import { readIfPresent } from "../../files/read.ts";
import { isNewerFormat, NEWER_FORMAT } from "../../files/schema.ts";
import type { Board, Scoreboard } from "./scoreboard.ts";
import { SCOREBOARD_VERSION } from "./scoreboard.ts";

const FILE = "scoreboard.json";

/** scoreboard.json as it stands. It is only ever a derived file, so a damaged one counts as missing. */
export class StoredScoreboard {
  private readonly bytes: Buffer | undefined;
  private parsed: { value: unknown } | undefined;

  constructor(private readonly root: string) {
    this.bytes = readIfPresent(join(root, FILE));
    const isOurs = this.bytes?.toString("latin1", 0, 20).startsWith(`{\n  "version": ${SCOREBOARD_VERSION},`);
    if (!isOurs && isNewerFormat(this.value, SCOREBOARD_VERSION))
      throw new InputError(`${FILE}: ${NEWER_FORMAT}`);
  }

  private get value(): unknown {
    try {
      this.parsed ??= this.bytes && parseJson(this.bytes, FILE);
    } catch {
      this.parsed = { value: undefined };
    }
    return this.parsed?.value;
  }

  challengeIds(): string[] {
    return Object.keys(Object((this.value as Partial<Scoreboard> | undefined)?.challenges));
  }

  /** What was last published for a challenge, for when it cannot be worked out now. */
  board(id: string): Board | undefined {
    const board = (this.value as Partial<Scoreboard> | undefined)?.challenges?.[id];
    const isSound = (list: unknown) =>
      Array.isArray(list) && list.every((each) => typeof each?.golfer === "string");
    const hasPar = typeof board?.par === "number" || board?.par === null;
    return hasPar && [board.entries, board.byChars, board.unranked].every(isSound) ? board : undefined;
  }

  holds(scoreboard: Scoreboard): boolean {
    return this.bytes?.toString().replaceAll("\r\n", "\n") === jsonText(scoreboard);
  }

  replaceWith(scoreboard: Scoreboard): void {
    writeAtomic(join(this.root, FILE), jsonText(scoreboard));
  }
}
