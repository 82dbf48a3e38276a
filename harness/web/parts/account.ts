import { MAX_MESSAGE_LENGTH } from "../../contest/messages/text.ts";
import type { ContestView } from "../../contest/visibility/view.ts";
import { html } from "../html.ts";
import { PATHS } from "../paths.ts";

export type AccountTab = "submissions" | "messages" | "tokens";

export const plainInput = html`autocomplete="off" autocapitalize="off" spellcheck="false"`;

/** The attributes of a button that opens the dialog at this tab. */
export const opensAccount = (tab: AccountTab) => html`type="button" data-account-tab="${tab}"`;

/** The account's script shows it, since it can do nothing without one. */
export const accountButton = () =>
  html`<button id="account-button" class="account-button" ${opensAccount("submissions")} hidden>Join</button>`;

const joinForms = html`<div id="join" class="join fields" hidden>
<form id="join-by-name"><label>Name <input id="join-name" ${plainInput}></label>
<label>Join code <input id="join-code" ${plainInput}></label>
<button class="button primary">Join</button></form>
<details><summary>I have a token</summary><form id="join-by-token"><label>Token <input id="join-token" type="password" autocomplete="off"></label>
<button class="button">Sign in</button></form></details>
<p id="join-problem" class="problem" role="alert"></p>
</div>`;

const panels = html`<div data-panel="submissions" id="own-submissions"></div>
<div data-panel="messages"><form id="ask" class="ask fields">
<label>Ask the organiser <textarea id="question" rows="3" maxlength="${MAX_MESSAGE_LENGTH}" required></textarea></label>
<label id="about-field" class="check"><input id="about" type="checkbox" checked> About this challenge</label>
<button class="button primary">Ask</button></form>
<div id="own-messages"></div></div>
<div data-panel="tokens" class="tokens"><p>A token lets you play from another browser, or from a terminal with <code>golf submit --server</code>. A team is one golfer with a token for each member.</p>
<div class="buttons"><button type="button" id="reveal" class="button">Show my token</button><button type="button" id="further-token" class="button">Make one for a team-mate</button><button type="button" id="leave" class="button">Sign out</button></div>
<div id="token-box" role="status" hidden><code id="token" class="token"></code><p id="token-note" class="note"></p></div></div>`;

const leaving = html`<div id="leaving" class="panels leaving" hidden><h3>Sign out?</h3>
<p>This ends your access in every tab of this browser. To play under this name again, you will need your token.</p>
<details><summary>Show the token</summary><code id="leaving-token" class="token"></code></details>
<div id="unsent" hidden><p>None of your submissions shows these drafts as you wrote them. Signing out removes them.</p><div id="unsent-drafts" class="card"></div></div>
<div class="buttons"><button type="button" id="leave-cancel" class="button">Stay signed in</button><button type="button" id="leave-confirm" class="button primary"></button></div></div>`;

export function accountDialog({ contest }: ContestView) {
  const languageNames = contest.languages.map(({ id, name }) => [id, name]);
  return html`<dialog id="account" class="account" aria-labelledby="account-title" closedby="any" data-challenge-path="${PATHS.challenge("*")}" data-languages="${JSON.stringify(languageNames)}">
<header><h2><bdi id="account-title"></bdi> <code id="account-id" class="dim"></code></h2><button type="button" id="account-close" class="dismiss" aria-label="Close">×</button></header>
${joinForms}
<div id="own" hidden><nav aria-label="Your account"><button ${opensAccount("submissions")}>Submissions</button><button ${opensAccount("messages")}>Messages</button><button ${opensAccount("tokens")}>Tokens</button></nav>
<div class="panels"><p id="account-problem" class="problem" role="alert"></p>${panels}</div></div>
${leaving}
</dialog>
<div class="corner"><aside id="outbox" class="outbox card" role="status" aria-label="Outbox" hidden></aside>
<aside id="own-news" class="own-news card" role="status" hidden><strong id="own-news-heading"></strong><button type="button" id="own-news-dismiss" class="dismiss" aria-label="Dismiss">×</button>
<p id="own-news-text" class="said"></p><button id="own-news-open" class="link" ${opensAccount("messages")}></button></aside></div>`;
}
