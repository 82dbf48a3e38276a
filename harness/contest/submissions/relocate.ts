import { basename, dirname, join } from "node:path";
import { entriesOf } from "../../files/read.ts";
import type { Transaction } from "../../files/transaction.ts";
import type { Contest } from "../contest.ts";
import { golferKey } from "../golfer.ts";
import type { Board } from "../ranking/scoreboard.ts";
import { scoreboardOf } from "../ranking/scoreboard.ts";
import { StoredScoreboard } from "../ranking/stored-scoreboard.ts";
import type { Place } from "./record.ts";
import { identityOf } from "./record.ts";
import { REJECTED_FOLDER, readRejected, rejectedFile, writeRejected } from "./rejected.ts";
import { leftoverRecords, readStoredFiles, writeRecord } from "./stored.ts";

/** Gives the place that something has after a rename. */
export type Relocation = (place: Place) => Place;

const isSamePlace = (a: Place, b: Place) => a.challenge === b.challenge && a.golfer === b.golfer;

/** Where a file under solutions/ will be. */
function fileAfter(file: string, placeOf: Relocation): string {
  const [parent, challenge = "", golfer = "", ...rest] = file.split("/");
  const place = placeOf({ challenge, golfer });
  return [parent, place.challenge, place.golfer, ...rest].join("/");
}

/** Drafts the records of one challenge's solutions, as they must be once their folders have moved. */
export function relocateRecords(
  contest: Contest,
  { drafts }: Transaction,
  challenge: string,
  placeOf: Relocation,
): void {
  const stored = readStoredFiles(contest, challenge);
  const isMoving = (place: Place) => !isSamePlace(place, placeOf(place));
  for (const each of stored.submissions.filter(isMoving)) {
    const record = { ...each.record, ...identityOf(placeOf(each), each.solution) };
    writeRecord(drafts, { file: fileAfter(each.file, placeOf), record });
  }
  // A record without its source cannot get a new id. It names its old place, by which it is known again.
  const golfers = new Set(stored.missing.filter(isMoving).map(({ golfer }) => golfer));
  for (const { file, record } of [...golfers].flatMap((golfer) => leftoverRecords(contest, stored, golfer)))
    writeRecord(drafts, { file: fileAfter(file, placeOf), record });
}

/** Moves one challenge's rejected submissions. */
export function relocateRejected(
  contest: Contest,
  transaction: Transaction,
  challenge: string,
  placeOf: Relocation,
): void {
  const folder = `${REJECTED_FOLDER}/${challenge}`;
  for (const { name } of entriesOf(join(contest.root, folder))) {
    const { golfer } = placeOf({ challenge, golfer: name });
    if (golfer !== name) transaction.move(`${folder}/${name}`, `${folder}/${golferKey(golfer)}`);
  }
  transaction.move(folder, `${REJECTED_FOLDER}/${placeOf({ challenge, golfer: "" }).challenge}`);
  for (const rejected of readRejected(contest, challenge).rejected) {
    const place = placeOf(rejected);
    if (isSamePlace(place, rejected)) continue;
    const record = { ...rejected.record, ...identityOf(place, rejected.solution) };
    const file = rejectedFile(place, record.id);
    writeRejected(transaction.drafts, { ...rejected, ...place, file, record });
    const superseded = join(dirname(file), basename(rejected.file));
    if (superseded !== file) transaction.remove(superseded);
  }
}

/** Drafts scoreboard.json with the new names. It is all that is known of a challenge that cannot be read. */
export function relocateScoreboard({ root, drafts }: Transaction, placeOf: Relocation): void {
  const stored = new StoredScoreboard(root);
  const renamed = (key: string, value: unknown) => {
    if (typeof value !== "string") return value;
    if (key === "golfer") return placeOf({ challenge: "", golfer: value }).golfer;
    return key === "file" ? fileAfter(value, placeOf) : value;
  };
  const boards = stored.challengeIds().flatMap((challenge) => {
    const board = stored.board(challenge);
    const id = placeOf({ challenge, golfer: "" }).challenge;
    return board ? [[id, JSON.parse(JSON.stringify(board), renamed) as Board] as const] : [];
  });
  if (boards.length > 0) new StoredScoreboard(drafts).replaceWith(scoreboardOf(boards));
}
