import { asGolfersFault, SolutionError } from "../../errors.ts";
import { hashOf } from "../../files/hash.ts";
import type { Contest } from "../contest.ts";
import { checkGolferName, golferFolders, golferKey, isGolferName, knownSpelling } from "../golfer.ts";
import { firstOfEach } from "../ranking/rank.ts";
import { readRoster, writeProfile } from "./roster.ts";
import { Tokens, tokenFor } from "./tokens.ts";

export class NameTakenError extends SolutionError {}

export interface JoinRequest {
  /** The ASCII id. Without it, one is made from the display name. */
  name?: string;
  displayName?: string;
  /** A secret of the client's choosing. The same request with the same key gets the same token, so it can be retried. */
  key?: string;
}

/** Everyone whom the contest knows by any means. */
export function allGolfers({ root, unranked }: Contest): string[] {
  const names = [
    ...golferFolders(root),
    ...new Tokens(root).golfers(),
    ...readRoster(root).profiles.keys(),
    ...unranked,
  ];
  return firstOfEach(names.filter(isGolferName), golferKey);
}

/** Names that would look alike on a board are one name. */
export const looksOf = (text: string) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, "");

const isIdTaken = ({ root, unranked }: Contest, id: string) =>
  new Tokens(root).hasHad(id) ||
  unranked.has(golferKey(id)) ||
  readRoster(root).profiles.has(golferKey(id)) ||
  knownSpelling(root, id) !== undefined;

/** `owner` is the golfer who is to have it, whose own id and name are no obstacle. */
export function requireFreeName(contest: Contest, name: string, owner?: string): void {
  const looks = looksOf(name);
  const isOwn = (golfer: string) => owner !== undefined && golferKey(golfer) === golferKey(owner);
  const isShown = [...readRoster(contest.root).profiles].some(
    ([golfer, { displayName }]) =>
      !isOwn(golfer) && displayName !== undefined && looksOf(displayName) === looks,
  );
  if (isShown || (isGolferName(looks) && !isOwn(looks) && isIdTaken(contest, looks)))
    throw new NameTakenError(
      `The name "${name}" is taken. Choose another or, if it is yours, ask the organiser for a token.`,
    );
}

/** José gives jose, then jose-2. A name with no Latin letters gives golfer-1, then golfer-2. */
function* idsFor(displayName: string): Generator<string> {
  const plain = displayName.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const stem = plain
    .replace(/[^a-z\d_]+/g, "-")
    .slice(0, 32)
    .replace(/^[-_]+|-+$/g, "");
  if (isGolferName(displayName)) yield displayName;
  else if (isGolferName(stem)) yield stem;
  for (let number = stem ? 2 : 1; ; number++) yield `${stem || "golfer"}-${number}`;
}

/** The join that this request already made, if its reply was lost. */
export function earlierJoin(contest: Contest, { name, displayName = "", key }: JoinRequest) {
  if (key === undefined) return undefined;
  for (const id of name === undefined ? idsFor(displayName) : [name]) {
    if (!isGolferName(id) || !isIdTaken(contest, id)) break;
    const token = tokenFor(id, hashOf(key));
    const golfer = new Tokens(contest.root).ownerOf(token);
    if (golfer) return { golfer, token };
  }
  return undefined;
}

/** The caller holds the people's lock. */
export function addGolfer(
  contest: Contest,
  { name, displayName, key }: JoinRequest,
): { golfer: string; token: string } {
  if (name === undefined && displayName === undefined) throw new SolutionError('"name" is missing. Add it.');
  if (name !== undefined) asGolfersFault(() => checkGolferName(name));
  for (const each of [name, displayName]) if (each !== undefined) requireFreeName(contest, each);
  const ids = idsFor(displayName ?? "");
  let id = name;
  while (id === undefined || (id !== name && isIdTaken(contest, id))) id = ids.next().value as string;
  if (displayName !== undefined && displayName !== id) writeProfile(contest.root, id, { displayName });
  return new Tokens(contest.root).issue(id, key === undefined ? undefined : hashOf(key));
}
