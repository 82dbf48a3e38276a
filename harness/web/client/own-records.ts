import type { SentSubmission } from "../../contest/visibility/challenge-view.ts";
import { isBadToken, type OwnMessages } from "../../present/api-client.ts";
import type { Html } from "../html.ts";
import type { AccountTab } from "../parts/account.ts";
import { api } from "./api.ts";
import { all, byId, setMarkup } from "./dom.ts";
import { markRead, showNews } from "./news.ts";
import { handOver } from "./own-storage.ts";
import { messagesHtml, type Names, submissionsHtml } from "./own-work.ts";
import { languageName, pageChallenge } from "./page-facts.ts";
import { problemText } from "./page-words.ts";
import { currentSession, type Session, setSession } from "./session.ts";
import { signal } from "./signals.ts";

export const dialog = byId<HTMLDialogElement>("account");

const NO_MESSAGES: OwnMessages = { changes: [], questions: [], waiting: [] };

/** One golfer's submissions and messages, as the dialog and the news show them. */
export class OwnRecords {
  private tab: AccountTab = "submissions";
  private messages: OwnMessages | undefined;
  private sent: SentSubmission[] | undefined;
  private titles = new Map<string, string>();
  private readonly names: Names = {
    challenge: (id) => this.titles.get(id) ?? id,
    language: languageName,
  };

  constructor(private readonly session: Session | undefined) {
    this.show();
  }

  async open(tab: AccountTab): Promise<void> {
    this.tab = tab;
    if (!dialog.open) dialog.showModal();
    this.show();
    await this.refresh();
  }

  markRead(): void {
    if (this.session && this.messages) markRead(this.session, this.messages);
    this.show();
  }

  async refresh(): Promise<void> {
    const { session } = this;
    if (!session) return;
    let problem = "";
    try {
      await this.fetch(session);
    } catch (error) {
      problem = problemText(error);
      if (isBadToken(error) && this.isCurrent) signal("join-needed", problem);
    }
    if (!this.isCurrent) return;
    byId("account-problem").textContent = problem;
    this.show();
  }

  private get isCurrent(): boolean {
    return JSON.stringify(currentSession()) === JSON.stringify(this.session);
  }

  private async fetch(session: Session): Promise<void> {
    const { token } = session;
    const [{ golfer, displayName }, messages] = await Promise.all([
      api.ownerOf(token),
      api.ownMessages(token),
    ]);
    if (!this.isCurrent) return;
    const lastKnown = this.messages && (this.messages.changes.at(-1)?.id ?? 0);
    const fresh = messages.changes.filter(({ id }) => lastKnown !== undefined && id > lastKnown);
    this.messages = messages;
    if (fresh.length > 0) signal("entries-changed", fresh);
    if (golfer !== session.golfer || displayName !== session.displayName) {
      handOver(session, { golfer });
      return setSession({ golfer, displayName, token });
    }
    // Submissions cost the server most, so they are only fetched while they are on show.
    if (dialog.open && this.tab === "submissions") this.sent = await api.ownSubmissions(token);
    const named = [...messages.changes, ...messages.questions, ...(this.sent ?? [])];
    const untitled = named.flatMap(({ challenge }) =>
      challenge && !this.titles.has(challenge) ? challenge : [],
    );
    if (untitled.length === 0) return;
    const listed = await api.list();
    for (const id of untitled) this.titles.set(id, listed.find((each) => each.id === id)?.title ?? id);
  }

  private show(): void {
    const { session, messages = NO_MESSAGES, sent, names, tab } = this;
    if (session && dialog.open && tab === "messages") markRead(session, messages);
    showNews(session, messages, names);
    for (const button of all("nav [data-account-tab]", dialog))
      button.ariaPressed = String(button.dataset.accountTab === tab);
    for (const panel of all("[data-panel]", dialog)) panel.hidden = panel.dataset.panel !== tab;
    this.fill("own-submissions", sent && submissionsHtml(sent, messages.waiting, names, pageChallenge()));
    this.fill("own-messages", dialog.open && this.messages ? messagesHtml(messages, names) : undefined);
  }

  /** The submissions that were unfolded stay so. */
  private fill(id: string, content: Html | undefined): void {
    const unfolded = new Set(all("details[open]", byId(id)).map(({ dataset }) => dataset.id));
    if (!setMarkup(byId(id), content ?? "")) return;
    for (const each of all<HTMLDetailsElement>("details", byId(id)))
      each.open = unfolded.has(each.dataset.id);
  }
}
