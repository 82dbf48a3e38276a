import { join } from "node:path";
import * as v from "valibot";
import { type Case, inputText } from "../../challenge/cases.ts";
import { hashOf } from "../../files/hash.ts";
import { instant } from "../../files/instant.ts";
import { JsonStore } from "../../files/json-store.ts";
import { closedObject } from "../../files/schema.ts";
import { fileStamp } from "../../files/stamp.ts";
import { clip } from "../../text/phrases.ts";
import type { Contest } from "../contest.ts";
import { golferNameSchema } from "../golfer.ts";
import type { FinalCases } from "../submissions/final-rounds.ts";
import type { Tolerated } from "../tolerating.ts";
import { tolerating } from "../tolerating.ts";

export const brokenSchema = closedObject({
  golfer: golferNameSchema,
  language: v.string(),
  bytes: v.number(),
  submitted: instant,
});

/** An entry that an input broke. */
export type BrokenEntry = v.InferOutput<typeof brokenSchema>;

const schema = closedObject({
  at: instant,
  challenge: v.string(),
  /** Who found it. The organiser need not give a name. */
  golfer: v.optional(golferNameSchema),
  /** The start of the input, which is whole in cases.json. */
  input: v.string(),
  /** Of the whole input, where only its start is here. */
  hash: v.optional(v.string()),
  broken: v.array(brokenSchema),
});

/** An input that broke entries, and became a case. */
export type Refutation = v.InferOutput<typeof schema>;

export const briefInput = (input: string) => clip(input, 200);

/** How a refutation names the case that it added. */
export function namesOfCase(item: Case): Pick<Refutation, "input" | "hash"> {
  const whole = inputText(item);
  const input = briefInput(whole);
  return { input, hash: input === whole ? undefined : hashOf(whole) };
}

export function isMadeBy(refutation: Refutation, challenge: string, item: Case): boolean {
  const { input, hash } = namesOfCase(item);
  return (
    refutation.challenge === challenge && refutation.input === input && (refutation.hash ?? hash) === hash
  );
}

/** Oldest first. It changes under the board's lock. */
export const REFUTATIONS = new JsonStore(
  "refutations.json",
  closedObject({
    /** Version 1 only lacks `leftOut` and `hash`. */
    version: v.optional(v.picklist([1, 2])),
    refutations: v.array(schema),
    /** The `caseKey` of each disputed final case that the organiser declined. */
    leftOut: v.optional(v.array(v.string())),
  }),
  () => ({ refutations: [] }),
  2,
);

export const finalCasesIn = ({ root, finalCases }: Contest): FinalCases => ({
  count: finalCases,
  leftOut: REFUTATIONS.read(root).leftOut ?? [],
});

let lastRead: { stamp: string; read: Tolerated<Refutation> } | undefined;

/** Each challenge's board asks, so the file is parsed only when it has changed. */
export function readRefutations(root: string): Tolerated<Refutation> {
  const stamp = `${root} ${fileStamp(join(root, REFUTATIONS.path))}`;
  if (lastRead?.stamp !== stamp)
    lastRead = { stamp, read: tolerating(() => REFUTATIONS.read(root).refutations) };
  return lastRead.read;
}
