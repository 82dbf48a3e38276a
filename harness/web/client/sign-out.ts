// Signing out on purpose leaves nothing of the golfer's in this browser, so it first lists what only this browser has.
import type { SentSubmission } from "../../contest/visibility/challenge-view.ts";
import type { CodePage } from "../../languages/code-pages.ts";
import { base64Of } from "../../model/bytes.ts";
import { html } from "../html.ts";
import { api } from "./api.ts";
import { byId, isSecondClick, setMarkup } from "./dom.ts";
import { isSameCode, sourceOf, wasSentAs } from "./draft.ts";
import type { PlacedDraft } from "./draft-store.ts";
import { draftIn, followOutbox, outbox } from "./outbox.ts";
import { draftsOf, removeWorkOf } from "./own-storage.ts";
import { codeHtml } from "./own-work.ts";
import { challengeLink, languageName } from "./page-facts.ts";
import { currentSession, setSession } from "./session.ts";

/** Until these have come, or if they never do, every draft counts as unsent. */
let sent: SentSubmission[] = [];
let titles = new Map<string, string>();
let codePages = new Map<string, CodePage>();

/** Text that was carried to other languages is listed once. */
function unsentWork(): PlacedDraft[] {
  const posted = outbox().filter(({ id, refusal }) => id === undefined || refusal !== undefined);
  return [...posted.map(draftIn), ...draftsOf(currentSession()).work()].filter(
    ({ challenge, language, draft }, index, work) =>
      work.findIndex((each) => each.challenge === challenge && isSameCode(each.draft, draft)) === index &&
      !sent.some((each) => each.challenge === challenge && wasSentAs(draft, each, codePages.get(language))),
  );
}

function draftHtml({ challenge, language, draft }: PlacedDraft) {
  const base64 = base64Of(sourceOf(draft));
  return html`<article class="letter"><header><a href="${challengeLink(challenge)}">${titles.get(challenge) ?? challenge}</a> <span class="dim">${languageName(language)}</span>
<a class="button small" href="#" download="${challenge}-${language}.txt" data-base64="${base64}">Download</a></header>${codeHtml(base64, draft.flags)}</article>`;
}

function show(): void {
  const session = currentSession();
  const isShown = session !== undefined && !byId("leaving").hidden;
  const work = isShown ? unsentWork() : [];
  byId("leaving-token").textContent = isShown ? session.token : "";
  byId("unsent").hidden = work.length === 0;
  byId("leave-confirm").textContent = work.length > 0 ? "Remove them and sign out" : "Sign out";
  setMarkup(byId("unsent-drafts"), html`${work.map(draftHtml)}`);
}

function setLeaving(isLeaving: boolean): void {
  sent = [];
  byId("leaving").hidden = !isLeaving;
  byId("own").hidden = isLeaving || !currentSession();
  show();
}

async function askToSignOut(): Promise<void> {
  const token = currentSession()?.token ?? "";
  setLeaving(true);
  byId("leave-cancel").focus({ preventScroll: true });
  const [submissions, challenges, languages] = await Promise.all([
    api.ownSubmissions(token).catch(() => []),
    api.list().catch(() => []),
    api.languages().catch(() => []),
  ]);
  if (token !== currentSession()?.token) return;
  [sent, titles] = [submissions, new Map(challenges.map(({ id, title }) => [id, title]))];
  codePages = new Map(
    languages.flatMap(({ id, codePage }) => (codePage ? [[id, { characters: codePage }]] : [])),
  );
  show();
}

export function setUpSigningOut(): void {
  byId("leave").addEventListener("click", askToSignOut);
  byId("leave-cancel").addEventListener("click", () => setLeaving(false));
  byId("account").addEventListener("close", () => setLeaving(false));
  byId("leave-confirm").addEventListener("click", (event) => {
    if (isSecondClick(event)) return;
    const session = currentSession();
    setSession(undefined);
    if (session) removeWorkOf(session);
  });
  // This follows the drafts of other tabs too.
  followOutbox(show);
}
