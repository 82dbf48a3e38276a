import type { SentSubmission } from "../../contest/visibility/challenge-view.ts";
import type { CodePage } from "../../languages/code-pages.ts";
import { base64Of, bytesOf } from "../../model/bytes.ts";
import type { SolutionBody } from "../../present/api-client.ts";
import { asUtf8, strangerNotice } from "../../solution/code-page.ts";
import { scoreBy } from "../../solution/count.ts";
import { tidy } from "../../solution/tidy.ts";
import { grouped, plural } from "../../text/phrases.ts";
import { textOf, utf8 } from "../../text/utf8.ts";
import { html } from "../html.ts";
import type { PlayLanguage } from "../parts/play.ts";

/** What a golfer is working on, in one challenge and language. */
export interface Draft {
  text: string;
  /** An upload that the editor could not hold. It takes the place of the text. */
  attachment?: { name: string; base64: string };
  /** In base64, the file of which the text is a tidied or decoded copy. It is sent until the first edit, as it may only pass as saved. */
  original?: string;
  /** Where the text can be had again, until the golfer changes it. Replacing such a draft loses nothing. */
  copyOf?: "starter" | "submission";
  flags: string;
  exact: boolean;
  format: string;
  entry: string;
  /** It tells TypeScript from JavaScript. Empty for the language's usual one. */
  extension: string;
}

export const EMPTY_DRAFT: Draft = { text: "", flags: "", exact: false, format: "", entry: "", extension: "" };

export function sourceOf({ text, attachment, original }: Draft): Uint8Array {
  const file = attachment?.base64 ?? original;
  return file === undefined ? utf8(text) : bytesOf(file);
}

const countedSource = (draft: Draft, page: CodePage | undefined) =>
  draft.exact ? sourceOf(draft) : tidy(sourceOf(draft), page).source;

export const hasSource = ({ text, attachment }: Draft) => text !== "" || attachment !== undefined;

/** Whether there is nothing to count. An empty file that was uploaded is meant as a program. */
export const isBlank = (draft: Draft, page: CodePage | undefined) =>
  !draft.attachment && countedSource(draft, page).length === 0;

/** Whether something that the golfer wrote would be lost with it. */
export const isWork = (draft: Draft) => hasSource(draft) && !draft.copyOf;

/** Flags may hold code, so they are compared too. */
export const isSameCode = (a: Draft, b: Draft) =>
  a.text === b.text && a.attachment?.base64 === b.attachment?.base64 && a.flags === b.flags;

/** Whether the server has all the code of this draft, as that submission. */
export function wasSentAs(draft: Draft, { sourceBase64, flags }: SentSubmission, page?: CodePage): boolean {
  return ["", flags].includes(draft.flags.trim()) && base64Of(countedSource(draft, page)) === sourceBase64;
}

/** The editor would turn a carriage return into a newline, and an empty editor is never submitted. */
function editableText(bytes: Uint8Array): string | undefined {
  const text = textOf(bytes);
  return text === "" || text?.includes("\r") ? undefined : text;
}

/** A file as a draft, with these options. */
export function draftOfFile(
  name: string,
  bytes: Uint8Array,
  options: Partial<Draft>,
  page?: CodePage,
): Draft {
  const bare = { ...EMPTY_DRAFT, ...options };
  const text = editableText(bytes);
  if (text !== undefined && text === textOf(asUtf8(bytes, page))) return { ...bare, text };
  const tidied = editableText(asUtf8(bare.exact ? bytes : tidy(bytes, page).source, page));
  const base64 = base64Of(bytes);
  return tidied === undefined
    ? { ...bare, attachment: { name, base64 } }
    : { ...bare, text: tidied, original: base64 };
}

/** For a source that has been tidied once, or was meant as it is. */
export const draftOfExact = (name: string, source: Uint8Array, options: Partial<Draft>, page?: CodePage) =>
  draftOfFile(name, source, { ...options, exact: tidy(source, page).changes.length > 0 }, page);

export function draftOfSubmission({ sourceBase64, flags, bytes }: SentSubmission, page?: CodePage): Draft {
  const name = `Your ${grouped(bytes)}-byte submission`;
  return draftOfExact(name, bytesOf(sourceBase64), { flags, copyOf: "submission" }, page);
}

/** The count, and a notice if the source does not fit its language's code page. */
export function countOf(draft: Draft, language: PlayLanguage) {
  const source = countedSource(draft, language.codePage);
  const { bytes, chars, flagBytes } = scoreBy(language, source, draft.flags);
  const count = html`<b>${plural(bytes, "byte")}</b>${flagBytes > 0 && ` (${grouped(flagBytes)} for flags)`} · ${chars === null ? "not UTF-8" : plural(chars, "char")}${draft.extension && ` of .${draft.extension}, before any minifying`}`;
  return { count, notice: strangerNotice(source, language.codePage) };
}

/** The part of a request that a draft supplies. The server takes an extension as a name for its language. */
export const fieldsOf = (draft: Draft, language: string) => ({
  language: draft.extension || language,
  sourceBase64: base64Of(sourceOf(draft)),
  flags: draft.flags || undefined,
  exact: draft.exact || undefined,
  format: draft.format || undefined,
  entry: draft.entry.trim() || undefined,
});

/** The reverse of `fieldsOf`. */
export function draftOfRequest(body: SolutionBody, language: string, name = "Your unsent submission"): Draft {
  const { sourceBase64, flags = "", exact = false, format = "", entry = "" } = body;
  const extension = body.language === language ? "" : body.language;
  const options = { flags, exact, format, entry, extension };
  return draftOfFile(name, bytesOf(sourceBase64), options);
}
