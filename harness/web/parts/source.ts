import { grouped } from "../../text/phrases.ts";
import { visiblePieces } from "../../text/visible.ts";
import { html } from "../html.ts";
import type { Version } from "../view.ts";
import { codeBlock, diffHtml, diffPieces, piecesHtml } from "./pieces.ts";

const SHOWN_BYTES = 32 * 1024;

const shownPieces = (source: Buffer) => visiblePieces(source.subarray(0, SHOWN_BYTES));

const cutNote = (...sources: Buffer[]) =>
  sources.some(({ length }) => length > SHOWN_BYTES) &&
  html`<p class="note">Only the first ${grouped(SHOWN_BYTES)} bytes are shown. The download is whole.</p>`;

export const sourceView = (source: Buffer) => [codeBlock(piecesHtml(shownPieces(source))), cutNote(source)];

export const diffView = (before: Buffer, after: Buffer) => [
  codeBlock(diffHtml(diffPieces(shownPieces(before), shownPieces(after)))),
  cutNote(before, after),
];

export const downloadLink = (href: string, name: string) =>
  html`<a class="button small" href="${href}" download="${name}">Download</a>`;

export const downloadNameOf = ({ challenge, golfer, bytes, revealed }: Version) =>
  `${challenge}-${golfer}-${bytes}.${revealed?.extension}`.replace(/[^\w.-]/g, "_");
