// Wires up the editor's section of a challenge's page.
import { api } from "./api.ts";
import { followControls, ownInput, showOwnInput, showProblem } from "./controls.ts";
import { byId } from "./dom.ts";
import { isBlank } from "./draft.ts";
import { DraftForm } from "./draft-form.ts";
import { rememberFolding } from "./how-to.ts";
import { learnMissingLanguages } from "./language-picker.ts";
import { followOutbox, post } from "./outbox.ts";
import { submissionInAddress } from "./page-facts.ts";
import { PostTaker } from "./posts.ts";
import { followRefuteForm } from "./refute-form.ts";
import { Results } from "./results.ts";
import { currentSession, followSession, type Session, shownName } from "./session.ts";
import { onSignal, signal } from "./signals.ts";

const settingsText = () => byId("play-settings").dataset.settings ?? "";

class Playing {
  readonly form: DraftForm;
  readonly posts: PostTaker;
  readonly results = new Results(
    () => this.form.request,
    () => this.fetchSubmissions(),
  );
  /** Whose drafts are in the editor. */
  private player: Session | undefined;
  private knownSettings = "";

  constructor() {
    this.form = new DraftForm(JSON.parse(settingsText()), currentSession(), () => {
      this.posts.dropStaleNotice();
      this.results.compare();
    });
    this.posts = new PostTaker(this.form);
  }

  /** The golfer's text stays as it is, whatever the server has changed around it. */
  async takeUpSettings(): Promise<void> {
    const { form } = this;
    if (settingsText() === this.knownSettings) return form.catchUp();
    this.knownSettings = settingsText();
    form.settings = JSON.parse(this.knownSettings);
    showOwnInput(form.settings);
    form.catchUp();
    await learnMissingLanguages();
    form.catchUp();
  }

  playAs(session: Session | undefined): void {
    const { player } = this;
    this.player = session;
    byId("identity").hidden = session === undefined;
    byId("me").textContent = session ? shownName(session) : "";
    if (session && session.token === player?.token && session.golfer === player.golfer) return;
    this.results.clear(true);
    this.form.openFor(session);
    if (submissionInAddress() === undefined) this.fetchSubmissions();
    else this.openLinkedSubmission();
  }

  async openLinkedSubmission(): Promise<void> {
    const id = submissionInAddress();
    if (id === undefined || !this.player) return;
    history.replaceState(history.state, "", location.pathname + location.search);
    await this.fetchSubmissions();
    const isLoaded = this.form.loadSubmission(id);
    showProblem(isLoaded ? "" : "That submission cannot be opened. Choose it again from your submissions.");
    byId("play").scrollIntoView();
    this.form.fields.focus();
  }

  run(): void {
    const token = this.requireToken();
    if (token) this.results.startRun({ ...this.form.request, tryInput: ownInput() }, token);
  }

  submit(): void {
    const { draft, language, request, settings } = this.form;
    if (!this.requireToken()) return;
    if (isBlank(draft, language.codePage)) {
      showProblem(
        "The editor is empty, so nothing was submitted. For a program of no bytes, upload an empty file.",
      );
      return;
    }
    this.results.clear();
    post({ body: request, language: language.id, title: settings.title });
  }

  private requireToken(): string | undefined {
    showProblem("");
    if (!this.player) signal("join-needed", "Join first. Your draft is kept.");
    return this.player?.token;
  }

  private async fetchSubmissions(): Promise<void> {
    const token = this.player?.token;
    // The account's script reports a bad token, and the editor works without these.
    const sent = token && (await api.ownSubmissions(token).catch(() => undefined));
    if (sent && token === this.player?.token) this.form.learnSubmissions(sent);
  }
}

export function startPlaying(): void {
  const playing = new Playing();
  const { form, results } = playing;
  const { challenge } = form.settings;
  followSession((session) => playing.playAs(session));
  playing.takeUpSettings();
  document.addEventListener("golf:updated", () => playing.takeUpSettings());
  // A submission that leaves the outbox may become a kept draft. This follows the drafts of other tabs too.
  followOutbox(() => {
    form.catchUp();
    results.showOutbox();
  });
  document.addEventListener("visibilitychange", () => results.showOutbox());
  addEventListener("hashchange", () => playing.openLinkedSubmission());
  onSignal("joined", () => form.fields.focus());
  onSignal("entries-changed", (changes) => {
    const change = changes.findLast((each) => each.challenge === challenge && each.kind !== "offer");
    if (change) results.outdate(change.text);
  });
  followControls(playing);
  rememberFolding();
  followRefuteForm(challenge);
}
