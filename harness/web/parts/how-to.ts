import type { Description } from "../../challenge/describe.ts";
import { hashOf } from "../../files/hash.ts";
import type { Language } from "../../languages/language.ts";
import type { HowTo } from "../../present/how-to.ts";
import { visiblePieces } from "../../text/bytes.ts";
import { html } from "../html.ts";
import { HOW_TO_FOLDER } from "../paths.ts";
import { piecesHtml } from "./pieces.ts";

/** One language's block, which the editor fetches when it is chosen. */
export interface HowToFile {
  html: string;
  /** The same, for `golf show --server`. */
  howTo?: HowTo;
}

export function howToBlock(language: Language, { sentences, example, starter }: HowTo) {
  return html`<div><h3>Input and output in ${language.name}</h3>
<p>${sentences.join(" ")}</p>
${example && html`<p>${example.lead}:</p><pre class="value"><code>${piecesHtml(visiblePieces(Buffer.from(example.text)))}</code></pre>`}
${starter !== undefined && html`<p>A starter that runs:</p><pre class="value"><code data-starter>${starter}</code></pre>`}</div>`;
}

/** Only the first language's block, so that a page does not grow with their number. The version tells when to fetch another again. */
export function howToSection(first: Language, howTo: HowTo, description: Description) {
  const version = hashOf(JSON.stringify(description)).slice(0, 12);
  return html`<div id="how-to" class="how-to" data-folder="${HOW_TO_FOLDER}"><div id="how-to-first" data-live="play-how-to"><div data-language="${first.id}" data-version="${version}">${howToBlock(first, howTo)}</div></div>
<div id="how-to-other" hidden></div></div>`;
}
