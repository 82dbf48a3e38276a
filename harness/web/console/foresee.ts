// The one dialog that comes before whatever drops an entry or reveals a secret. It opens over a form, which keeps its text.
import { messageOf } from "../../errors.ts";
import type { Effect } from "../../operations/organiser/dry-run/effect.ts";
import { byId } from "../client/dom.ts";
import { type Content, html } from "../html.ts";
import { Cancelled } from "./dialog.ts";
import { ask, Refused, SignedOut } from "./requests.ts";

export interface Warning {
  title: string;
  /** The button that goes ahead. */
  confirm: string;
  /** With this, the dialog waits for the organiser even where the dry run finds nothing to say. */
  note?: string;
}

const effectsHtml = (effects: Effect[]) =>
  effects.length > 0 &&
  html`<ul class="console-effects">${effects.map(({ kind, text }) => html`<li class="${kind}-effect"><bdi>${text}</bdi></li>`)}</ul>
${effects.some(({ kind }) => kind === "reveals") && html`<p class="dim">What has been seen cannot be taken back.</p>`}`;

/** A fault of the machine must not stop the organiser from acting. Their own mistake goes back to the form. */
function asEffect(error: unknown): Effect[] {
  if (error instanceof Refused || error instanceof SignedOut) throw error;
  return [
    { kind: "drops", text: `The dry run failed, so what will happen is not known. ${messageOf(error)}` },
  ];
}

/** Gives what the dry run found, once the organiser goes ahead. It throws `Cancelled` if they do not. */
export async function foresee(
  { title, confirm, note }: Warning,
  action: string,
  body: object,
): Promise<Effect[]> {
  const dialog = byId<HTMLDialogElement>("dry-run");
  // Cancel comes first, so that Enter alone does nothing that cannot be undone.
  dialog.innerHTML =
    html`<div class="console-form"><h2 id="dry-run-title">${title}</h2>${note && html`<p>${note}</p>`}
<div id="effects" aria-live="polite"><p class="waiting">Trying it on a copy of the contest…</p></div>
<div class="console-buttons"><button type="button" class="button" id="think-again">Cancel</button>
<button type="button" class="button primary" id="go-ahead" disabled>${confirm}</button></div></div>`.toString();
  const [place, goAhead] = [byId("effects"), byId<HTMLButtonElement>("go-ahead")];
  const show = (content: Content) => Object.assign(place, { innerHTML: html`${content}`.toString() });
  const ended = new AbortController();
  const cancelled = new Promise<never>((_, reject) => {
    // The event is late, so it may be that of the dialog's last use.
    const onClose = () => dialog.open || reject(new Cancelled());
    dialog.addEventListener("close", onClose, { signal: ended.signal });
  });
  byId("think-again").addEventListener("click", () => dialog.close());
  dialog.showModal();
  try {
    const tried = ask("dry-run", { action, body }, ended.signal).then(({ effects }) => effects, asEffect);
    const effects = await Promise.race([tried, cancelled]);
    if (effects.length === 0 && note === undefined) return effects;
    const isGrave = effects.some(({ kind }) => kind !== "note");
    show([
      effectsHtml(effects),
      !isGrave && html`<p class="dim">No entry loses its rank, and no secret is revealed.</p>`,
    ]);
    goAhead.className = `button ${isGrave ? "console-danger" : "primary"}`;
    goAhead.disabled = false;
    await Promise.race([new Promise((pressed) => goAhead.addEventListener("click", pressed)), cancelled]);
    return effects;
  } finally {
    ended.abort();
    dialog.close();
    dialog.replaceChildren();
  }
}
