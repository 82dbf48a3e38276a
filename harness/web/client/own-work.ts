// The lists in the account's dialog.
import type { EntryChange } from "../../contest/messages/changes.ts";
import type { Question } from "../../contest/messages/questions.ts";
import type { SentSubmission } from "../../contest/visibility/challenge-view.ts";
import { bytesOf } from "../../model/bytes.ts";
import type { OwnMessages } from "../../present/api-client.ts";
import { resultPhrase, VERDICT_TITLES } from "../../present/report-wording.ts";
import { clip } from "../../text/phrases.ts";
import { textOf } from "../../text/utf8.ts";
import { hexByte, textPieces, visible, visibleLine } from "../../text/visible.ts";
import { type Content, html } from "../html.ts";
import { exactHtml } from "../parts/pieces.ts";
import { bestOf } from "./best.ts";
import { challengeLink, submissionLink } from "./page-facts.ts";
import { inPageWords } from "./page-words.ts";

const SHOWN_CHARACTERS = 4000;
const WHEN = new Intl.DateTimeFormat(undefined, {
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
});

export interface Names {
  challenge(id: string): string;
  language(id: string): string;
}

const when = (time: string) => html`<span class="when">${WHEN.format(Date.parse(time))}</span>`;
const linkTo = (challenge: string, names: Names) =>
  html`<a href="${challengeLink(challenge)}">${names.challenge(challenge)}</a>`;
const nothing = (heading: string, advice: string) =>
  html`<div class="empty"><strong>${heading}</strong><p>${advice}</p></div>`;

function sourceHtml(base64: string): Content {
  const bytes = bytesOf(base64);
  const text = textOf(bytes);
  if (text !== undefined) return exactHtml(textPieces(clip(text, SHOWN_CHARACTERS)));
  const pieces = [...bytes.subarray(0, SHOWN_CHARACTERS)].flatMap((byte) =>
    byte < 0x80 ? textPieces(String.fromCharCode(byte)) : [{ text: hexByte(byte), escaped: true }],
  );
  return [exactHtml(pieces), bytes.length > SHOWN_CHARACTERS && "…"];
}

export const codeHtml = (base64: string, flags: string) =>
  html`<pre class="value"><code>${sourceHtml(base64)}</code></pre>
${flags && html`<p class="note">Flags: <code>${visibleLine(flags)}</code></p>`}`;

function submissionHtml(sent: SentSubmission, isBest: boolean, names: Names) {
  const { id, challenge, language, verdict, unranked, reason, flags } = sent;
  const tone = verdict !== "pass" ? "bad" : unranked ? "warn" : "good";
  return html`<details class="sent" data-id="${challenge}/${id}"><summary><span class="tag ${tone}">${VERDICT_TITLES[verdict]}${verdict === "pass" && unranked && ", no rank"}</span>
<b>${resultPhrase(sent)}</b> <span>${names.language(language)}</span>${isBest && !unranked && html` <span class="tag">best</span>`}${when(sent.submitted)}</summary>
${codeHtml(sent.sourceBase64, flags)}
${reason && html`<p class="note said">${visible(inPageWords(reason))}</p>`}
${unranked && html`<p class="note">It takes no rank (${visible(unranked)}).</p>`}
<a class="button small" href="${submissionLink(challenge, id)}">Open in the editor</a></details>`;
}

/** By challenge, starting with `first`, and newest first within each. */
export function submissionsHtml(
  all: SentSubmission[],
  waiting: OwnMessages["waiting"],
  names: Names,
  first?: string,
) {
  const used = [...all, ...waiting].map(({ challenge }) => challenge);
  const challenges = [...new Set(used)].sort((a, b) => Number(b === first) - Number(a === first));
  const groups = challenges.map((challenge) => {
    const sent = all.filter((each) => each.challenge === challenge);
    const bestIn = (language: string) => bestOf(sent.filter((each) => each.language === language));
    const unjudged = waiting
      .filter((each) => each.challenge === challenge)
      .map(
        ({ language, submitted }) =>
          html`<p class="sent"><span class="tag warn">Judging</span> <span>${names.language(language)}</span>${when(submitted)}</p>`,
      );
    const judged = sent.map((each) => submissionHtml(each, each === bestIn(each.language), names));
    return html`<h3>${linkTo(challenge, names)}</h3><div class="card">${[...judged, ...unjudged].reverse()}</div>`;
  });
  return groups.length > 0
    ? html`${groups}`
    : nothing("Nothing sent yet", "Every submission is kept here, whether or not it passes.");
}

function changeHtml({ at, challenge, text, kind }: EntryChange, names: Names) {
  const isGood = kind === "passes" || kind === "reinstated";
  return html`<article class="letter"><header>${kind === "offer" ? html`<span class="tag">Your input</span>` : html`<span class="tag ${isGood ? "good" : "bad"}">Your entry</span>`} ${linkTo(challenge, names)}${when(at)}</header><p class="said">${visible(text)}</p></article>`;
}

function questionHtml({ at, challenge, text, answer }: Question, names: Names) {
  return html`<article class="letter"><header><span class="tag ${answer ? "good" : "warn"}">${answer ? "Answered" : "Waiting for an answer"}</span> ${challenge && linkTo(challenge, names)}${when(answer?.at ?? at)}</header>
<p class="said ${answer && "dim"}">${visible(text)}</p>${answer && html`<p class="said answer">${visible(answer.text)}</p>`}</article>`;
}

/** Newest first. */
export function messagesHtml({ changes, questions }: OwnMessages, names: Names) {
  const letters = [
    ...changes.map((each) => ({ at: each.at, content: changeHtml(each, names) })),
    ...questions.map((each) => ({ at: each.answer?.at ?? each.at, content: questionHtml(each, names) })),
  ].sort((a, b) => Date.parse(b.at) - Date.parse(a.at));
  if (letters.length === 0)
    return nothing("No messages", "Answers come here, and so does word of any change to your entries.");
  return html`<div class="card">${letters.map(({ content }) => content)}</div>`;
}
