// Shows the outbox in a corner of every page.
import { resultPhrase, VERDICT_TITLES } from "../../present/report-wording.ts";
import { visible } from "../../text/visible.ts";
import { html } from "../html.ts";
import { tag } from "../parts/marks.ts";
import { byId, isSecondClick, setMarkup } from "./dom.ts";
import { followOutbox, isSettled, type Outgoing, outbox, progressText, takeOut } from "./outbox.ts";
import { challengeLink, languageName, pageChallenge } from "./page-facts.ts";

function stateOf(outgoing: Outgoing) {
  const { id, refusal, judged } = outgoing;
  if (refusal !== undefined)
    return { mark: tag("Not accepted", "bad"), text: `${refusal} Its source is kept with your drafts.` };
  if (!judged)
    return { mark: tag(id === undefined ? "Unsent" : "Judging", "warn"), text: progressText(outgoing) };
  const { verdict, unranked } = judged.report;
  const text = `${resultPhrase(judged.report)}.${unranked ? ` It takes no rank (${unranked}).` : ""}`;
  return {
    mark: tag(VERDICT_TITLES[verdict], verdict !== "pass" ? "bad" : unranked ? "warn" : "good"),
    text,
  };
}

function rowOf(outgoing: Outgoing) {
  const { key, body, title, language, id } = outgoing;
  const { mark, text } = stateOf(outgoing);
  const action = isSettled(outgoing) ? "Dismiss" : id === undefined && "Stop trying";
  return html`<article class="letter"><header>${mark} <a href="${challengeLink(body.challenge)}">${title}</a> <span class="dim">${languageName(language)}</span>
${action && html`<button type="button" class="link" data-take-out="${key}">${action}</button>`}</header><p class="said">${visible(text)}</p></article>`;
}

/** The editor shows its own challenge's, but it may be scrolled out of view when one gets stuck. */
const isListed = (outgoing: Outgoing) =>
  outgoing.body.challenge !== pageChallenge() ||
  (outgoing.id === undefined && outgoing.obstacle !== undefined);

export function showOutbox(): void {
  const panel = byId("outbox");
  followOutbox(() => {
    const listed = outbox().filter(isListed);
    panel.hidden = listed.length === 0;
    setMarkup(panel, html`${listed.map(rowOf)}`);
  });
  panel.addEventListener("click", (event) => {
    const outgoing = outbox().find(({ key }) => key === (event.target as HTMLElement).dataset.takeOut);
    if (outgoing && !isSecondClick(event)) takeOut(outgoing);
  });
}
