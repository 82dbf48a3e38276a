import { messageOf } from "../../errors.ts";
import { extensionOf } from "../../languages/file-names.ts";
import { isEvidentPost, likelyPost, readPost } from "../../solution/posts/read-post.ts";
import { isPostExtension } from "../../solution/posts/recognise.ts";
import { byId } from "./dom.ts";
import { type Draft, isSameCode } from "./draft.ts";
import type { DraftForm } from "./draft-form.ts";

const MAX_POST_BYTES = 2 ** 22;

/** Puts the code of a pasted or uploaded post, or of a link, into the editor. */
export class PostTaker {
  /** The notice and the offer are about this draft, and go when it changes. */
  private about: Draft | undefined;

  constructor(private readonly form: DraftForm) {
    // In the capturing phase, to come before the editor's own handler.
    byId("editor").addEventListener("paste", (event) => this.paste(event), true);
    byId("post-decline").addEventListener("click", () => {
      this.tell("");
      form.fields.focus();
    });
  }

  /** Whether the file was a post. */
  async upload(file: File): Promise<boolean> {
    const extension = extensionOf(file.name);
    const isCode = this.form.settings.languages.some(({ extensions }) => extensions.includes(extension));
    if (isCode || !isPostExtension(extension) || file.size > MAX_POST_BYTES) return false;
    return this.take(await file.text());
  }

  dropStaleNotice(): void {
    if (this.about && !isSameCode(this.about, this.form.draft)) this.tell("");
  }

  /** A copy of a post as the site shows it has its markup only as HTML. */
  private paste(event: ClipboardEvent): void {
    const { draft: before, settings } = this.form;
    const copies = ["text/plain", "text/html"].map((type) => event.clipboardData?.getData(type) ?? "");
    const take = (post: string, pastedInto?: Draft) =>
      this.take(post, pastedInto).catch((error) => this.tell(messageOf(error)));
    const evident = copies.find((text) => isEvidentPost(text, settings.languages));
    if (evident !== undefined) {
      event.preventDefault();
      event.stopPropagation();
      take(evident);
      return;
    }
    // It could be a program with a comment on top, so the editor takes it as text first.
    const likely = copies.map((text) => likelyPost(text, settings.languages)).find(Boolean);
    if (likely) setTimeout(() => this.tell("", () => take(likely, before)));
  }

  private async take(text: string, pastedInto?: Draft): Promise<boolean> {
    const posted = await readPost(text, { languages: this.form.settings.languages });
    if (!posted) return false;
    this.form.loadPosted(posted, pastedInto);
    const unknown = posted.language ? [] : ["This challenge does not take that language: choose one."];
    this.tell([...posted.notices, ...unknown].join(" "));
    this.form.fields.focus();
    return true;
  }

  /** With `accept`, it offers to read the paste as a post. */
  tell(notice: string, accept?: () => void): void {
    this.about = notice || accept ? this.form.draft : undefined;
    byId("posted").textContent = notice;
    byId("posted").hidden = notice === "";
    byId("post-offer").hidden = accept === undefined;
    byId("post-accept").onclick = accept ?? null;
  }
}
