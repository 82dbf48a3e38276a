// The script of a playable challenge's page: the live site's editor, with the judge in the browser.
import { findLanguage } from "../../../languages/names.ts";
import type { SolutionBody } from "../../../present/api-client.ts";
import { followControls, ownInput, showOwnInput, showProblem } from "../../client/controls.ts";
import { byId } from "../../client/dom.ts";
import { DraftForm } from "../../client/draft-form.ts";
import { rememberFolding } from "../../client/how-to.ts";
import { problemText } from "../../client/page-words.ts";
import { PostTaker } from "../../client/posts.ts";
import { onOutsideChange } from "../../client/storage.ts";
import { RUNTIMES } from "../runtimes.ts";
import { Bests } from "./bests.ts";
import { hasCrashed } from "./crashes.ts";
import { Entering } from "./entering.ts";
import { PageJudge } from "./judge.ts";
import { fragmentFor, solutionIn } from "./links.ts";
import { PracticeRun } from "./run.ts";
import { pageWorkers, practiceSettings } from "./settings.ts";

const FROM_A_LINK = "This code came in a link. It does not run until you press Run.";
const CRASHED = "The last run ended this tab, most likely by filling the memory. Your draft is kept.";

class Practice {
  readonly form = new DraftForm(JSON.parse(byId("play-settings").dataset.settings ?? ""), undefined, () =>
    this.followDraft(),
  );
  readonly posts = new PostTaker(this.form);
  readonly bests = new Bests(this.form.settings.challenge, practiceSettings(), (body, language) =>
    this.form.loadRequest(body, language, "Your best solution"),
  );
  private readonly judge = new PageJudge(this.form.settings.challenge, pageWorkers());
  private readonly entering = document.getElementById("entering") ? new Entering(this.form) : undefined;
  private latest: PracticeRun | undefined;
  private language: string | undefined;

  private followDraft(): void {
    const { form, latest } = this;
    this.posts.dropStaleNotice();
    this.entering?.show();
    if (latest?.box.isOver) latest.box.compareWith(form.request);
    if (byId<HTMLInputElement>("link-address").dataset.fragment !== fragmentFor(form.request))
      byId("link").hidden = true;
    const { id } = form.language;
    if (id === this.language || !Object.hasOwn(RUNTIMES, id)) return;
    this.language = id;
    this.judge.getReady(id).catch((error) => showProblem(problemText(error)));
  }

  async run(): Promise<void> {
    showProblem("");
    const body = { ...this.form.request, tryInput: ownInput() };
    const { latest } = this;
    // Starting it again would only lose the work that is done.
    if (latest && !latest.box.isOver && JSON.stringify(latest.box.body) === JSON.stringify(body)) return;
    latest?.cancel();
    latest?.box.remove();
    this.latest = new PracticeRun(body);
    await this.latest.follow(this.judge, (report) => this.bests.note(report, body));
    this.followDraft();
  }

  submit(): void {
    this.entering?.start();
  }

  async makeLink(): Promise<void> {
    const [field, fragment] = [byId<HTMLInputElement>("link-address"), fragmentFor(this.form.request)];
    field.value = new URL(`#${fragment}`, location.href).href;
    field.dataset.fragment = fragment;
    byId("link").hidden = false;
    field.select();
    // A page that is served over plain HTTP has no clipboard.
    const isCopied = await navigator.clipboard?.writeText(field.value).then(
      () => true,
      () => false,
    );
    byId("link-label").textContent = `${isCopied ? "Copied. " : ""}Anyone with this link can read your code.`;
  }

  /** It only fills the editor, which keeps any draft that it replaces. */
  openLink(): void {
    const linked = solutionIn(location.hash.slice(1));
    if (!linked) return;
    // A reload must not replace what the golfer has made of it since.
    history.replaceState(history.state, "", location.pathname + location.search);
    byId("play").scrollIntoView();
    const { form } = this;
    const language = linked !== "damaged" && findLanguage(linked.language, form.settings.languages);
    if (linked === "damaged") showProblem("The code in that link is damaged. Ask for the whole link.");
    else if (!language) showProblem("The code in that link is in a language that this page does not take.");
    else {
      const isExtension = language.isBundled && language.extensions.slice(1).includes(linked.language);
      const body: SolutionBody = {
        ...linked,
        challenge: "",
        language: isExtension ? linked.language : language.id,
      };
      form.loadRequest(body, language.id, "The code from the link");
      this.posts.tell(FROM_A_LINK);
    }
  }
}

const practice = new Practice();
const catchUp = () => {
  practice.form.catchUp();
  practice.bests.show();
};
showOwnInput(practice.form.settings);
byId("caveat").textContent = practice.form.settings.languages.map(({ id }) => RUNTIMES[id]?.caveat).join(" ");
followControls(practice);
rememberFolding();
byId("make-link").addEventListener("click", () => practice.makeLink());
addEventListener("hashchange", () => practice.openLink());
onOutsideChange(catchUp);
if (hasCrashed()) showProblem(CRASHED);
practice.openLink();
catchUp();
