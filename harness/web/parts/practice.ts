// What the editor has in a playable export, in place of a server.
import type { Language } from "../../languages/language.ts";
import { html } from "../html.ts";
import type { PracticeSettings } from "../play/data.ts";
import type { Repository } from "../repository.ts";
import { plainInput } from "./account.ts";

export interface Practice {
  /** Those that the challenge allows and a page can run. */
  languages: readonly Language[];
  settings: PracticeSettings;
}

const WHY_NOT = {
  languages: "This challenge cannot be played in this page, which runs none of its languages.",
  broken:
    "This challenge cannot be played in this page just now. The organiser can find the cause with golf verify.",
};

export type NoPractice = keyof typeof WHY_NOT;

export const noPracticeNotice = (cause: NoPractice) => html`<p class="notice">${WHY_NOT[cause]}</p>`;

/** Under the editor's toolbar. */
export const LOADING = html`<p id="loading" class="loading" role="status" hidden><span id="loading-text"></span><progress id="loading-bar" aria-labelledby="loading-text"></progress></p>`;

export const LINK_BUTTON = html`<button type="button" id="make-link" class="button">Link</button>`;

/** Under the editor's buttons. */
export const LINK_FIELD = html`<div id="link" class="link-field" hidden><label><span id="link-label" role="status">A link to your code</span> <input id="link-address" readonly></label></div>`;

/** Under those too, where entries are pull requests. Submit opens it. */
export const enteringPanel = (repository: Repository) =>
  html`<div id="entering" class="entering" data-repository="${JSON.stringify(repository)}" hidden><label>Your GitHub name <input id="github-name" ${plainInput}></label><div id="entry-steps" aria-live="polite"></div></div>`;

export const practiceNotes = ({ settings }: Practice) =>
  html`<div id="best" class="card padded best" hidden></div>
<p id="practice" class="note practice" data-settings="${JSON.stringify(settings)}"><b>These verdicts are practice:</b> nothing ranks without the real judge, which also has other cases. <span id="caveat"></span></p>`;
