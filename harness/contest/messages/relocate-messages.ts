import { basename, join } from "node:path";
import { entriesOf } from "../../files/read.ts";
import type { Transaction } from "../../files/transaction.ts";
import { isGolferName } from "../golfer.ts";
import type { Offer } from "../refutations/offers.ts";
import { OFFERS } from "../refutations/offers.ts";
import type { Refutation } from "../refutations/refutations.ts";
import { REFUTATIONS } from "../refutations/refutations.ts";
import type { Relocation } from "../submissions/relocate.ts";
import { ANNOUNCEMENTS } from "./announcements.ts";
import { CHANGES_FOLDER, changesFor } from "./changes.ts";
import { QUESTIONS } from "./questions.ts";

/** Gives questions, announcements, refutations and golfers' notes their names after a rename. */
export function relocateMessages(transaction: Transaction, placeOf: Relocation): void {
  const { root, drafts } = transaction;
  const newGolfer = (golfer: string) => placeOf({ challenge: "", golfer }).golfer;
  const newChallenge = (challenge: string) => placeOf({ challenge, golfer: "" }).challenge;
  const follow = (items: { challenge?: string; golfer?: string }[]) => {
    for (const item of items) {
      item.challenge &&= newChallenge(item.challenge);
      item.golfer &&= newGolfer(item.golfer);
    }
  };
  const followWithBroken = (items: (Offer | Refutation)[]) =>
    follow([...items, ...items.flatMap(({ broken = [] }) => broken)]);
  if (transaction.copy(ANNOUNCEMENTS.path))
    ANNOUNCEMENTS.update(drafts, ({ announcements }) => follow(announcements));
  if (transaction.copy(QUESTIONS.path)) QUESTIONS.update(drafts, ({ questions }) => follow(questions));
  if (transaction.copy(OFFERS.path)) OFFERS.update(drafts, ({ offers }) => followWithBroken(offers));
  if (transaction.copy(REFUTATIONS.path))
    REFUTATIONS.update(drafts, ({ refutations }) => followWithBroken(refutations));

  const told = entriesOf(join(root, CHANGES_FOLDER)).map(({ name }) => basename(name, ".json"));
  for (const golfer of told.filter(isGolferName)) {
    const [from, to] = [changesFor(golfer), changesFor(newGolfer(golfer))];
    transaction.move(from.path, to.path);
    if (from.read(root).changes.every(({ challenge }) => newChallenge(challenge) === challenge)) continue;
    transaction.copy(from.path);
    from.update(drafts, ({ changes }) => follow(changes));
  }
}
