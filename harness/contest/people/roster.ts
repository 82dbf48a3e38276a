import { join } from "node:path";
import * as v from "valibot";
import { InputError } from "../../errors.ts";
import { JsonStore, storeVersion } from "../../files/json-store.ts";
import { closedObject } from "../../files/schema.ts";
import { fileStamp } from "../../files/stamp.ts";
import { golferKey, golferNameSchema } from "../golfer.ts";

export const MAX_DISPLAY_NAME = 40;

/** Any script, but nothing that hides or reorders the text around it. Joiners stay, since some scripts need them. */
export const displayNameSchema = v.pipe(
  v.string(),
  v.transform((text) => text.normalize("NFC").trim().replace(/\s+/g, " ")),
  v.check(
    (text) => /[\p{L}\p{N}\p{S}\p{P}]/u.test(text.replace(/\p{Default_Ignorable_Code_Point}/gu, "")),
    "must have some text",
  ),
  v.check((text) => [...text].length <= MAX_DISPLAY_NAME, `must be at most ${MAX_DISPLAY_NAME} characters`),
  v.check((text) => !/(?!\u200c|\u200d)[\p{Cc}\p{Cf}\p{Cs}]/u.test(text), "must hold no control characters"),
);

export const groupSchema = v.pipe(
  v.string(),
  v.trim(),
  v.toLowerCase(),
  v.regex(
    /^[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]{0,29}$/u,
    "must be one word of up to 30 letters, digits and hyphens, such as team-a",
  ),
);

const profileSchema = closedObject({
  displayName: v.optional(displayNameSchema),
  groups: v.optional(v.array(groupSchema)),
  banned: v.optional(v.boolean()),
});

export type Profile = v.InferOutput<typeof profileSchema>;

export const ROSTER = new JsonStore(
  "golfers.json",
  closedObject({ version: storeVersion, golfers: v.record(golferNameSchema, profileSchema) }),
  () => ({ golfers: {} }),
);

export interface Roster {
  /** By name in lower case. */
  profiles: ReadonlyMap<string, Profile>;
  /** Why golfers.json cannot be read now, if these are the profiles that this process last read. */
  problem?: string;
}

const lastRead = new Map<string, { stamp: string; roster: Roster }>();

/** Every challenge and every request asks, so it is read again only when it changes. */
export function readRoster(root: string): Roster {
  const stamp = fileStamp(join(root, ROSTER.path));
  const before = lastRead.get(root);
  if (before?.stamp === stamp) return before.roster;
  let roster: Roster;
  try {
    const { golfers } = ROSTER.read(root);
    roster = {
      profiles: new Map(Object.entries(golfers).map(([name, profile]) => [golferKey(name), profile])),
    };
  } catch (error) {
    if (!before || !(error instanceof InputError)) throw error;
    roster = { profiles: before.roster.profiles, problem: error.message };
  }
  lastRead.set(root, { stamp, roster });
  return roster;
}

export const profileOf = (root: string, golfer: string): Profile =>
  readRoster(root).profiles.get(golferKey(golfer)) ?? {};

/** Gives the golfer this profile in place of any that they had. The caller holds the people's lock. */
export function writeProfile(root: string, golfer: string, profile: Profile): void {
  ROSTER.update(root, (content) => {
    const others = Object.entries(content.golfers).filter(([name]) => golferKey(name) !== golferKey(golfer));
    const isEmpty = Object.values(profile).every((value) => value === undefined);
    content.golfers = Object.fromEntries(isEmpty ? others : [...others, [golfer, profile]]);
  });
}
