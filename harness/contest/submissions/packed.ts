import * as v from "valibot";
import { closedObject } from "../../files/schema.ts";
import { languageNamed } from "../../languages/index.ts";
import type { Language } from "../../languages/language.ts";
import type { Prepared } from "../../solution/prepare.ts";

/** A prepared solution as JSON, for a file or a queue. Bytes are in base64. */
export const packedSchema = closedObject({
  language: v.string(),
  flags: v.string(),
  source: v.string(),
  untidied: v.optional(v.string()),
  sources: v.optional(v.record(v.string(), v.string())),
  syntaxError: v.optional(v.string()),
});

export type Packed = v.InferOutput<typeof packedSchema>;

const encode = (bytes: Buffer) => bytes.toString("base64");
const decode = (text: string) => Buffer.from(text, "base64");
const mapValues = <From, To>(files: Record<string, From>, change: (content: From) => To) =>
  Object.fromEntries(Object.entries(files).map(([path, content]) => [path, change(content)]));

export function pack({ solution, untidied, sources, syntaxError }: Prepared): Packed {
  return {
    language: solution.language.id,
    flags: solution.flags,
    source: encode(solution.source),
    untidied: untidied && encode(untidied.source),
    sources: sources && mapValues(sources, encode),
    syntaxError,
  };
}

export const unpackFiles = (files: Record<string, string>) => mapValues(files, decode);

export function unpack(packed: Packed, languages: readonly Language[]): Prepared {
  const { flags, source, untidied, sources, syntaxError } = packed;
  const language = languageNamed(packed.language, languages);
  return {
    solution: { language, flags, source: decode(source) },
    untidied: untidied === undefined ? undefined : { language, flags, source: decode(untidied) },
    sources: sources && unpackFiles(sources),
    syntaxError,
  };
}

/** In characters, where a client reports it. */
export const MAX_SYNTAX_ERROR = 4000;
