import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import * as v from "valibot";
import { InputError } from "../../errors.ts";
import { writeJson } from "../../files/atomic.ts";
import { privateFolder } from "../../files/cache.ts";
import { hashOf } from "../../files/hash.ts";
import { parseJson } from "../../files/json.ts";
import { entriesOf, readIfPresent } from "../../files/read.ts";
import { closedObject, validate } from "../../files/schema.ts";
import type { Transaction } from "../../files/transaction.ts";
import { didYouMean } from "../../text/suggest.ts";
import { checkGolferName, golferKey, golferNameSchema, isGolferName, knownSpelling } from "../golfer.ts";

const VERSION = 3;

const schema = closedObject({
  version: v.picklist([1, 2, VERSION]),
  golfer: golferNameSchema,
  hashes: v.array(v.string()),
  /** The golfer who had this name now has that one, and nobody has had this one since. */
  renamedTo: v.optional(golferNameSchema),
  /** A token starts with the name that it was issued to, so a name points to each that its golfers went on to. */
  successors: v.optional(v.array(golferNameSchema)),
});
type Written = v.InferOutput<typeof schema>;
type Account = Omit<Written, "version">;

/** Before version 3, `renamedTo` was the one successor, and stayed when the name was used again. */
function migrate({ version, ...account }: Written): Account {
  const { renamedTo, hashes } = account;
  if (version === VERSION || renamedTo === undefined) return account;
  return { ...account, renamedTo: hashes.length === 0 ? renamedTo : undefined, successors: [renamedTo] };
}

const FOLDER = ".golf/tokens";
const fileOf = (name: string) => `${FOLDER}/${golferKey(name)}.json`;

export const MAX_TOKENS = 100;

/** Names a token without giving it away. */
export const tokenId = (token: string) => idOfHash(hashOf(token));
const idOfHash = (hash: string) => hash.slice(0, 8);

export const newSecret = () => randomBytes(24).toString("hex");
export const tokenFor = (name: string, secret: string) => `${golferKey(name)}.${secret}`;

/** One file for each golfer, read at every request, so that a running server needs no telling. */
export class Tokens {
  constructor(private readonly root: string) {}

  private read(name: string): Account | undefined {
    const bytes = readIfPresent(join(this.root, fileOf(name)));
    return bytes && migrate(validate(parseJson(bytes, fileOf(name)), schema));
  }

  private write({ golfer, hashes, renamedTo, successors }: Account): void {
    privateFolder(this.root);
    writeJson(
      join(this.root, fileOf(golfer)),
      { version: VERSION, golfer, hashes, renamedTo, successors },
      { mode: 0o600 },
    );
  }

  /** A name stays taken after its tokens are revoked, and after a rename. */
  hasHad(name: string): boolean {
    return existsSync(join(this.root, fileOf(name)));
  }

  /** Whether a golfer who has had a token goes by this name now. */
  isHeld(name: string): boolean {
    const account = this.read(name);
    return account !== undefined && account.renamedTo === undefined;
  }

  /** The name that the last golfer of this name goes by now. */
  presentName(name: string): string {
    const seen = new Set<string>();
    let present = name;
    for (let next: string | undefined = name; next && !seen.has(next); next = this.read(next)?.renamedTo) {
      seen.add(next);
      present = next;
    }
    return present;
  }

  /** Everyone who has had a token under their present name. */
  golfers(): string[] {
    const names = entriesOf(join(this.root, FOLDER)).map(({ name }) => basename(name, ".json"));
    const accounts = names.filter(isGolferName).flatMap((name) => this.read(name) ?? []);
    return accounts.flatMap(({ golfer, renamedTo }) => (renamedTo ? [] : [golfer]));
  }

  /** Oldest first. */
  idsOf(name: string): string[] {
    return this.read(name)?.hashes.map(idOfHash) ?? [];
  }

  /** The golfer's earlier tokens stay good. */
  issue(name: string, secret = newSecret()): { golfer: string; token: string } {
    checkGolferName(name);
    const account = this.read(name) ?? { golfer: knownSpelling(this.root, name) ?? name, hashes: [] };
    const token = tokenFor(name, secret);
    this.write({ ...account, renamedTo: undefined, hashes: [...account.hashes, hashOf(token)] });
    return { golfer: account.golfer, token };
  }

  /** Ends the tokens with these ids, or all. */
  revoke(name: string, ids?: readonly string[]): { golfer: string; revoked: number } {
    checkGolferName(name);
    const account = this.read(name);
    if (!account)
      throw new InputError(
        `"${name}" has never had a token.${didYouMean(name, this.golfers()) || " Check the name."}`,
      );
    if (account.renamedTo) throw new InputError(`${name} is now ${this.presentName(name)}. Use that name.`);
    const hashes = ids ? account.hashes.filter((hash) => !ids.includes(idOfHash(hash))) : [];
    this.write({ ...account, hashes });
    return { golfer: account.golfer, revoked: account.hashes.length - hashes.length };
  }

  /** Nobody else may hold `to`. */
  rename({ drafts }: Transaction, from: string, to: string): void {
    const account = this.read(from);
    if (!account || account.renamedTo) return;
    const drafted = new Tokens(drafts);
    drafted.write({ golfer: to, hashes: account.hashes, successors: this.read(to)?.successors });
    if (golferKey(from) === golferKey(to)) return;
    const successors = [...new Set([...(account.successors ?? []), golferKey(to)])];
    drafted.write({ golfer: account.golfer, hashes: [], renamedTo: to, successors });
  }

  ownerOf(token: string): string | undefined {
    const hash = hashOf(token);
    // A set is walked as it grows.
    const names = new Set(token.split(".", 1).filter(isGolferName));
    for (const name of names) {
      const account = this.read(name);
      if (account?.hashes.includes(hash)) return account.golfer;
      for (const next of account?.successors ?? []) names.add(next);
    }
    return undefined;
  }
}
