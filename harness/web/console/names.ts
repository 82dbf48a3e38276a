// Replies name golfers by id. Every overview brings the names that they chose.
import { chosenName, fullName, type Names } from "../../text/names.ts";
import { html } from "../html.ts";
import { userText } from "./marks.ts";

let known: Names = {};

export function learnNames(names: Names): void {
  known = names;
}

export const knownNames = () => known;

/** As plain text, for a sentence or a search. */
export const nameOf = (golfer: string) => fullName(known, golfer);

export function golferName(golfer: string) {
  const name = chosenName(known, golfer);
  return html`<b>${userText(name ?? golfer)}</b> ${name && html`<code class="dim">${golfer}</code>`}`;
}
