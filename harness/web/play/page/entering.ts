// Submit, where the contest is entered by pull request. Nothing is sent from here: the golfer finishes on GitHub.
import { isGolferName } from "../../../contest/golfer-name.ts";
import { extensionNamed } from "../../../languages/file-names.ts";
import { base64Of, bytesOf } from "../../../model/bytes.ts";
import { byId, setMarkup } from "../../client/dom.ts";
import type { DraftForm } from "../../client/draft-form.ts";
import { randomKey, recall, remember } from "../../client/storage.ts";
import { html } from "../../html.ts";
import { pageIn, type Repository } from "../../repository.ts";
import { entryRoute } from "./entry-route.ts";

const NAME_KEY = "github-name";
const ELSEWHERE = html`target="_blank" rel="noopener"`;

export class Entering {
  private readonly panel = byId("entering");
  private readonly field = byId<HTMLInputElement>("github-name");
  private readonly repository: Repository = JSON.parse(this.panel.dataset.repository ?? "");
  /** Keeps the file's name apart from those of the golfer's earlier entries. */
  private suffix = "";

  constructor(private readonly form: DraftForm) {
    this.field.addEventListener("input", () => {
      remember(NAME_KEY, this.field.value);
      this.show();
    });
    this.field.addEventListener("keydown", ({ key }) => key === "Enter" && this.start());
  }

  /** Goes straight on to GitHub if the name is known and the form will do. */
  start(): void {
    this.suffix = randomKey().slice(0, 6);
    this.field.value = recall<string>(NAME_KEY) ?? "";
    this.panel.hidden = false;
    this.show();
    const link = document.getElementById("github-form");
    if (link) link.click();
    else this.field.focus();
  }

  /** Keeps the links true to the draft. */
  show(): void {
    if (!this.panel.hidden) setMarkup(byId("entry-steps"), this.steps());
  }

  private steps() {
    const { form, repository } = this;
    const { challenge, sourceBase64, flags = "", language } = form.request;
    const golfer = this.field.value.trim().replace(/^@/, "");
    if (!sourceBase64 && !flags) return html`<p>Write a solution first.</p>`;
    if (!isGolferName(golfer))
      return html`<p>${golfer ? "That is not a GitHub name." : "Your entry goes in a folder of that name."}</p>`;
    const folder = `solutions/${challenge}/${golfer}`;
    const name = `entry-${this.suffix}.${extensionNamed(language, form.language.extensions)}`;
    const route = entryRoute(repository, {
      folder,
      name,
      source: bytesOf(sourceBase64),
      flags: flags.trim(),
    });
    if ("form" in route)
      return html`<p><a id="github-form" class="button primary" href="${route.form}" ${ELSEWHERE}>Continue on GitHub</a></p>
<p>Commit the file there, and open the pull request. Anyone who can read the repository will see your code.</p>`;
    const fork = { ...repository, url: repository.url.replace(/[^/]+(?=\/[^/]+$)/, golfer) };
    const downloads = route.files.map(
      ([file, content]) =>
        html`<a class="button small" href="#" download="${file}" data-base64="${base64Of(content)}">${file}</a> `,
    );
    return html`<p>${route.cause}, so upload your entry instead.</p>
<ol><li>Download ${downloads}</li>
<li><a href="${repository.url}/fork" ${ELSEWHERE}>Fork the repository</a>, unless you have a fork.</li>
<li><a href="${pageIn(fork, "upload", folder)}" ${ELSEWHERE}>Upload to <code>${folder}</code></a> in your fork, and open a pull request.</li></ol>`;
  }
}
