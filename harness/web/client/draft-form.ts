import type { SentSubmission } from "../../contest/visibility/challenge-view.ts";
import { extensionNamed, extensionOf, languageOfFile } from "../../languages/file-names.ts";
import type { Identity, SolutionBody } from "../../present/api-client.ts";
import type { PostedSolution } from "../../solution/posts/read-post.ts";
import { grouped } from "../../text/phrases.ts";
import type { PlayLanguage, PlaySettings } from "../parts/play.ts";
import { bestOf } from "./best.ts";
import { byId } from "./dom.ts";
import {
  type Draft,
  draftOfExact,
  draftOfFile,
  draftOfRequest,
  draftOfSubmission,
  EMPTY_DRAFT,
  fieldsOf,
  hasSource,
  wasSentAs,
} from "./draft.ts";
import { DraftFields } from "./draft-fields.ts";
import { DraftModel } from "./draft-model.ts";
import { showHowTo } from "./how-to.ts";
import { KeptDrafts } from "./kept-drafts.ts";
import { showLanguage } from "./language-picker.ts";
import { draftsOf } from "./own-storage.ts";
import { languageName } from "./page-facts.ts";
import { recall, remember } from "./storage.ts";

/**
 * Joins the model of the drafts to the page.
 * It never reads the language from the page, where a browser may put back an old choice after Back.
 */
export class DraftForm {
  readonly fields = new DraftFields((change, isReplaced) =>
    this.change((model) =>
      isReplaced ? model.replace({ ...model.draft, ...change, copyOf: undefined }) : model.edit(change),
    ),
  );
  private readonly kept = new KeptDrafts({
    restore: (draft) => this.change((model) => model.restore(draft)),
    discard: (draft) => this.change((model) => model.discard(draft)),
  });
  private model: DraftModel;
  /** The place whose history Undo has. */
  private opened: object | undefined;
  /** The owner's submissions to this challenge. */
  private sent: SentSubmission[] = [];

  constructor(
    public settings: PlaySettings,
    private owner: Identity | undefined,
    private readonly onChange: () => void,
  ) {
    const choices = [...settings.languages.map(({ id }) => id), ...this.withdrawnWithWork()];
    const lastUsed = this.languageKeys.map((key) => choices.find((id) => id === recall(key)));
    this.model = this.modelIn(lastUsed.find(Boolean) ?? (choices[0] as string));
  }

  get draft(): Draft {
    return this.model.draft;
  }

  /** One that the challenge no longer takes is counted without its rules. */
  get language(): PlayLanguage {
    const id = this.model.place.language;
    return this.allowed(id) ?? { id, name: languageName(id), extensions: [id], freeFlags: [] };
  }

  get request(): SolutionBody {
    return { challenge: this.settings.challenge, ...fieldsOf(this.draft, this.language.id) };
  }

  openFor(owner: Identity | undefined): void {
    this.owner = owner;
    this.sent = [];
    this.model = this.modelIn(this.language.id);
    this.show();
  }

  /** An empty editor opens on the best of these. */
  learnSubmissions(sent: SentSubmission[]): void {
    this.sent = sent.filter(({ challenge }) => challenge === this.settings.challenge);
    const best = bestOf(this.sent.filter(({ language }) => this.allowed(language)));
    if (!best || hasSource(this.draft)) return;
    const { id } = this.language;
    this.model.open(recall(this.languageKeys[0]) === id && this.bestIn(id) ? id : best.language);
    this.show();
  }

  pickLanguage(id: string): void {
    this.change((model) => model.pick(id));
  }

  loadStarter(text: string): void {
    this.change((model) => model.replace({ ...EMPTY_DRAFT, text, copyOf: "starter" }));
  }

  /** `before` is the draft as it was until the post was pasted into it as text. */
  loadPosted({ name, source, flags, ...posted }: PostedSolution<PlayLanguage>, before?: Draft): void {
    const { id, codePage, isBundled, extensions } = posted.language ?? this.language;
    const named = extensionNamed(name, extensions);
    const extension = isBundled && named !== extensions[0] ? named : "";
    this.change((model) => {
      if (before) model.undoPaste(before);
      model.replace(draftOfExact("The pasted code", source, { flags, extension }, codePage), id);
    });
  }

  /** `name` stands for a source that the editor cannot hold. */
  loadRequest(body: SolutionBody, language: string, name: string): void {
    this.change((model) => model.replace(draftOfRequest(body, language, name), language));
  }

  /** Whether the golfer has a submission with this id. */
  loadSubmission(id: string): boolean {
    const submission = this.sent.find((each) => each.id === id);
    if (submission) this.change((model) => model.replace(this.draftOf(submission), submission.language));
    return submission !== undefined;
  }

  async upload(file: File): Promise<void> {
    const { sourceKiB, languages } = this.settings;
    // Tidying can halve a file, so the exact limit is left to the judge.
    if (file.size > 2 * 1024 * (sourceKiB + 1))
      throw new Error(`${file.name} is larger than the limit of ${grouped(sourceKiB)} KiB.`);
    const bytes = new Uint8Array(await file.arrayBuffer());
    const ending = extensionOf(file.name);
    const named = languageOfFile(file.name, [
      ...languages.filter(({ id }) => id === this.language.id),
      ...languages,
    ]);
    const extension = named?.isBundled && ending !== named.extensions[0] ? ending : "";
    const { id, codePage } = named ?? this.language;
    // Options belong to their draft. Only those that were set on an empty editor are meant for the file.
    const { flags, exact, format, entry } =
      id === this.language.id && !hasSource(this.draft) ? this.draft : EMPTY_DRAFT;
    const draft = draftOfFile(file.name, bytes, { flags, exact, format, entry, extension }, codePage);
    this.change((model) => model.replace(draft, id));
  }

  /** Takes up what another tab has written, and what the server has changed in the page. */
  catchUp(): void {
    this.model.catchUp();
    this.showLanguage();
    this.show();
  }

  /** This challenge's, and then the whole contest's. */
  private get languageKeys() {
    return [`language:${this.settings.challenge}`, "language"] as const;
  }

  private allowed(id: string): PlayLanguage | undefined {
    return this.settings.languages.find((each) => each.id === id);
  }

  private withdrawnWithWork(): string[] {
    return draftsOf(this.owner)
      .languagesWithWork(this.settings.challenge)
      .filter((id) => !this.allowed(id));
  }

  private draftOf(submission: SentSubmission): Draft {
    return draftOfSubmission(submission, this.allowed(submission.language)?.codePage);
  }

  private bestIn(id: string): Draft | undefined {
    const best = bestOf(this.sent.filter(({ language }) => language === id));
    return best && this.draftOf(best);
  }

  private modelIn(language: string): DraftModel {
    return new DraftModel(
      draftsOf(this.owner),
      { challenge: this.settings.challenge, language },
      {
        bestIn: (id) => this.bestIn(id),
        has: (draft, id) => this.sent.some((each) => wasSentAs(draft, each, this.allowed(id)?.codePage)),
      },
    );
  }

  private change(act: (model: DraftModel) => void): void {
    act(this.model);
    for (const key of this.languageKeys) remember(key, this.language.id);
    this.show();
  }

  private showLanguage(): void {
    const { id } = this.language;
    const isAllowed = this.allowed(id) !== undefined;
    showLanguage(id, [...this.withdrawnWithWork(), ...(isAllowed ? [] : [id])]);
    showHowTo(id, isAllowed);
  }

  private show(): void {
    const { model, language, fields } = this;
    if (this.opened !== model.place) {
      this.opened = model.place;
      fields.open(model.draft, language);
      this.showLanguage();
    }
    fields.show(model.draft, language, this.settings);
    this.kept.show(model.kept);
    byId("unsaved").hidden = model.isSaved;
    this.onChange();
  }
}
