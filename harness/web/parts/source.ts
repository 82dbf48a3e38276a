import type { ChallengeView, Revealed, Version } from "../../contest/visibility/challenge-view.ts";
import type { Language } from "../../languages/language.ts";
import { cutBetweenCharacters, visiblePieces } from "../../text/bytes.ts";
import { grouped } from "../../text/phrases.ts";
import type { Series } from "../careers.ts";
import { type Content, html } from "../html.ts";
import type { Frame } from "../pages/layout.ts";
import { abridgedDiffHtml, diffPieces, exactHtml, piecesHtml } from "./pieces.ts";

/** How much of a source is shown beside others. A binary one grows about twentyfold as markup. */
export const SHOWN_BYTES = 32 * 1024;

/** A version has a page of its own unless its entry's page already shows all that there is. */
export const hasOwnPage = ({ versions }: Series, { legible }: Revealed) =>
  versions.length > 1 || legible.length > SHOWN_BYTES;

/** The built-in language whose editor mode colours this one. */
export const syntaxIdOf = ({ id, like, definition }: Language) => (definition && like) || id;

/** The inner element keeps a first newline, which HTML drops straight after `<pre>`. */
const codeBlock = (content: Content, style: "golfed" | "readable", language?: string) =>
  html`<pre class="code ${style}" ${language && html`data-syntax="${language}"`}><code>${content}</code></pre>`;

export function sourceView(source: Buffer, language?: string, limit = Number.POSITIVE_INFINITY) {
  const shown = cutBetweenCharacters(source, limit);
  return [
    codeBlock(exactHtml(visiblePieces(shown)), "golfed", language),
    shown.length < source.length &&
      html`<p class="note">These are the first ${grouped(shown.length)} bytes.</p>`,
  ];
}

/** For code whose size does not matter, so that its tabs and line ends need no showing. */
export function readableView(source: Buffer, language?: string) {
  const text = source.toString().replaceAll("\t", "    ").replaceAll("\r\n", "\n").trimEnd();
  return codeBlock(piecesHtml(visiblePieces(Buffer.from(text))), "readable", language);
}

export const diffView = (before: Buffer, after: Buffer) =>
  codeBlock(abridgedDiffHtml(diffPieces(visiblePieces(before), visiblePieces(after))), "golfed");

/**
 * In an export, and for a source that is not public, the link carries the bytes too. client/downloads.ts says why.
 * Signing out removes the card around a link that is marked as private.
 */
export const downloadLink = (
  { view, link }: Frame,
  path: string,
  name: string,
  bytes: Buffer,
  { secret }: ChallengeView,
) =>
  html`<a class="button small" href="${link(path)}" download="${name}" ${(!view.live || secret) && html`data-base64="${bytes.toString("base64")}"`}${secret && " data-private"}>Download</a>`;

export const downloadNameOf = ({ challenge, golfer, bytes, revealed }: Version) =>
  `${challenge}-${golfer}-${bytes}.${revealed?.extension}`.replace(/[^\w.-]/g, "_");
