import * as v from "valibot";
import type { Contest } from "../../contest/contest.ts";
import { acceptLanguage } from "../../contest/submissions/accept.ts";
import { MAX_SYNTAX_ERROR } from "../../contest/submissions/packed.ts";
import { closedObject } from "../../files/schema.ts";
import { requireSmallInput } from "../../judge/own-input.ts";
import { extensionNamed } from "../../languages/file-names.ts";
import { languageMeant } from "../../languages/index.ts";
import { inlineBytes } from "../../solution/inline-source.ts";
import { optionsIn, SOLUTION_OPTIONS, schemasOf } from "../../solution/options.ts";
import { grouped } from "../../text/phrases.ts";

const shortText = v.pipe(v.string(), v.maxLength(200, "must be at most 200 characters"));

// The server stores the seed and sends it back, so it bounds its length.
const OPTIONS = { ...schemasOf(SOLUTION_OPTIONS), seed: v.optional(shortText) };

/** A module of several files that does not parse. It can only fail, so its sender is believed. */
const unbundledSchema = closedObject({
  error: v.pipe(
    v.string(),
    v.nonEmpty("must say what the error is"),
    v.maxLength(MAX_SYNTAX_ERROR, `must be at most ${grouped(MAX_SYNTAX_ERROR)} characters`),
  ),
  sources: v.record(v.string(), v.pipe(v.string(), v.base64("must be base64"))),
});

/** The body of a request to check or to submit. */
export const bodySchema = closedObject({
  challenge: shortText,
  language: shortText,
  source: v.optional(v.string()),
  sourceBase64: v.optional(v.string()),
  golfer: v.optional(shortText),
  tryInput: v.optional(v.string()),
  unbundled: v.optional(unbundledSchema),
  ...OPTIONS,
});

/** What a golfer asked to have judged. Requests that mean the same give equal orders, and so one ticket id. */
export const orderSchema = v.object({
  challenge: v.string(),
  language: v.string(),
  /** It tells TypeScript from JavaScript. */
  extension: v.string(),
  /** In base64. */
  source: v.string(),
  options: v.object(OPTIONS),
  /** The golfer's own input, for a check. */
  tryInput: v.optional(v.string()),
  unbundled: v.optional(unbundledSchema),
});

export type Body = v.InferOutput<typeof bodySchema>;
export type Order = v.InferOutput<typeof orderSchema>;

export function orderOf(body: Body, contest: Contest, allowedIds?: readonly string[]): Order {
  const allowed = contest.allowed.filter(({ id }) => allowedIds?.includes(id) ?? true);
  // The command sends a file's extension for its language, and dialects share those.
  const language = languageMeant(body.language, contest.languages, allowed);
  acceptLanguage(contest, language, body.flags);
  requireSmallInput(body.tryInput ?? "");
  return {
    challenge: body.challenge,
    language: language.id,
    extension: extensionNamed(body.language, language.extensions),
    source: inlineBytes(body).toString("base64"),
    options: optionsIn(body),
    tryInput: body.tryInput,
    unbundled: body.unbundled,
  };
}

/** Roughly what it takes up in the queue. */
export const bytesOf = ({ source, unbundled }: Order) =>
  source.length + JSON.stringify(unbundled ?? "").length;
