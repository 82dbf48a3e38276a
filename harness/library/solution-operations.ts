// The operations on one solution, as the library exports them: with their arguments checked, and the API's spellings.

import { isUint8Array } from "node:util/types";
import * as v from "valibot";
import type { Contest } from "../contest/contest.ts";
import { InputError } from "../errors.ts";
import type { TriedReport } from "../judge/tried.ts";
import { extensionNamed } from "../languages/file-names.ts";
import { languageNamed } from "../languages/index.ts";
import { type CheckRequest, check as uncheckedCheck } from "../operations/check.ts";
import { count as uncheckedCount } from "../operations/count.ts";
import type { ShrinkRequest } from "../operations/shrink.ts";
import { type SubmitRequest, submit as uncheckedSubmit } from "../operations/submit.ts";
import { checkAndTry } from "../operations/try-input.ts";
import { Watch as UncheckedWatch, type WatchListener } from "../operations/watch.ts";
import { sizeOf as sizeOfBytes } from "../solution/count.ts";
import { type InlineSource, inlineBytes } from "../solution/inline-source.ts";
import { SOLUTION_OPTIONS, SOURCE_OPTIONS, schemasOf } from "../solution/options.ts";
import {
  callback,
  checkArguments,
  checked,
  checkedAsync,
  contest,
  keys,
  name,
  optionalBoolean,
  optionalKeys,
  optionalName,
  optionalText,
  sandbox,
} from "./arguments.ts";

/** It needs a `file`, or else a `language` and a source. */
export interface SolutionRequest extends Omit<CheckRequest, "file" | "source">, InlineSource {
  file?: string;
  /** The API's name for `lang`. */
  language?: string;
}

interface OwnInputRequest {
  /** An input to run it on too: a JSON list of arguments, or a call in a challenge of several functions. */
  tryInput?: string;
}

const source = v.custom(
  (value) => typeof value === "string" || isUint8Array(value),
  "must be text or a Uint8Array",
);

const REQUEST = {
  challenge: name,
  file: optionalName,
  source: v.optional(source),
  sourceBase64: optionalText,
  lang: optionalText,
  language: optionalText,
  ...schemasOf(SOLUTION_OPTIONS),
  sandbox,
  time: optionalBoolean,
  onProgress: v.optional(callback),
  onStuck: v.optional(callback),
  onDeferred: v.optional(callback),
};

function asCheckRequest(operation: string, { languages }: Contest, request: SolutionRequest): CheckRequest {
  const { file, lang = request.language } = request;
  const isInline = request.source !== undefined || request.sourceBase64 !== undefined;
  const source = isInline ? inlineBytes(request) : undefined;
  if (file !== undefined) return { ...request, file, lang, source };
  if (!isInline)
    throw new InputError(`${operation}: "request.file" is missing. Add it, or give "language" and "source".`);
  if (lang === undefined)
    throw new InputError(`${operation}: "request.language" is missing. A source with no "file" needs it.`);
  const extension = extensionNamed(lang, languageNamed(lang, languages).extensions);
  // It has no folder of its own, and must not import from the working one.
  return { ...request, file: `solution.${extension}`, alone: true, lang, source };
}

/** Judges a solution, and records nothing. */
export const check = checkedAsync(
  "check",
  { contest, request: keys({ ...REQUEST, tryInput: optionalText }) },
  async (contest: Contest, request: SolutionRequest & OwnInputRequest): Promise<TriedReport> => {
    const { tryInput, time } = request;
    const read = asCheckRequest("check", contest, request);
    if (tryInput === undefined) return uncheckedCheck(contest, read);
    if (time) throw new InputError('check: "request.time" cannot go with "request.tryInput". Leave one out.');
    return checkAndTry(contest, read, tryInput);
  },
);

/** Judges a solution, stores it and updates the scoreboard. */
export const submit = checkedAsync(
  "submit",
  { contest, request: keys({ ...REQUEST, golfer: name, score: optionalBoolean }) },
  (contest: Contest, request: SolutionRequest & Pick<SubmitRequest, "golfer" | "score">) =>
    uncheckedSubmit(contest, { ...asCheckRequest("submit", contest, request), golfer: request.golfer }),
);

/** The size that a file would score. */
export const count = checkedAsync(
  "count",
  {
    file: name,
    options: optionalKeys({ ...schemasOf(SOURCE_OPTIONS), lang: optionalText, contest: v.optional(contest) }),
  },
  uncheckedCount,
);

/** The size of exactly this source, with nothing removed. */
export const sizeOf = checked("sizeOf", { source }, (source: string | Uint8Array) =>
  sizeOfBytes(inlineBytes({ source })),
);

type WatchRequest = CheckRequest & Pick<SolutionRequest, "language">;

const WATCH_PARAMETERS = {
  contest,
  request: keys({ ...REQUEST, file: name }),
  listener: keys({ onReport: callback, onMinified: v.optional(callback), onError: callback }),
};

/** Judges a file now and on every save. */
export class Watch {
  private constructor(private readonly watch: UncheckedWatch) {}

  static async start(contest: Contest, request: WatchRequest, listener: WatchListener): Promise<Watch> {
    const [, read] = checkArguments("Watch.start", WATCH_PARAMETERS, [contest, request, listener] as const);
    // The listener goes on as it was given, and not as a copy, since its methods may use `this`.
    return new Watch(
      await UncheckedWatch.start(contest, { ...read, lang: read.lang ?? read.language }, listener),
    );
  }

  /** Stops watching, and waits for the verdicts that are under way. */
  close(): Promise<void> {
    return this.watch.close();
  }
}

const { time: _, ...SHRINK_REQUEST } = REQUEST;

/** Finds a shorter form of a passing solution, and proves it. */
export const shrink = checkedAsync(
  "shrink",
  {
    contest,
    request: keys({
      ...SHRINK_REQUEST,
      out: optionalName,
      seconds: v.optional(v.number()),
      variants: v.optional(v.number()),
      by: v.optional(v.picklist(["bytes", "chars"])),
      signal: v.optional(v.instance(AbortSignal, "must be an AbortSignal")),
    }),
  },
  async (
    contest: Contest,
    request: Omit<SolutionRequest, "onProgress" | "time"> & Omit<ShrinkRequest, "file" | "source">,
  ) => {
    const { onProgress, ...rest } = request;
    const read = asCheckRequest("shrink", contest, rest);
    return (await import("../operations/shrink.ts")).shrink(contest, { ...read, onProgress });
  },
);
