// All but a challenge is typed in this dialog, where no update can disturb it.
import { messageOf } from "../../errors.ts";
import { byId } from "../client/dom.ts";
import { type Content, html } from "../html.ts";

const NOTE_MS = 8000;

/** Gives a field's text. That of a box that is not ticked is empty. */
export interface Fields {
  (name: string): string;
  /** The values of the ticked boxes that share a name. */
  all(name: string): string[];
}

/** The organiser thought better of it, so there is nothing to report. */
export class Cancelled extends Error {}

interface Prompt {
  title: string;
  body: Content;
  /** The button that does it. Without one, the dialog only shows something. */
  confirm?: string;
  /** What cannot be undone is never the default. */
  isFinal?: boolean;
  /** If it throws, the dialog stays with its text and shows why. */
  run?(fields: Fields): Promise<unknown>;
}

let noteTimer: ReturnType<typeof setTimeout> | undefined;

/** Says for a while what has been done. */
export function note(text: string): void {
  byId("done").textContent = text;
  clearTimeout(noteTimer);
  noteTimer = setTimeout(() => byId("done").replaceChildren(), NOTE_MS);
}

export function closeDialog(): void {
  byId<HTMLDialogElement>("dialog").close();
  byId("dialog").replaceChildren();
}

function fieldsOf(form: HTMLFormElement): Fields {
  const data = new FormData(form);
  return Object.assign((name: string) => String(data.get(name) ?? ""), {
    all: (name: string) => data.getAll(name).map(String),
  });
}

/** Resolves once it is closed, and any `run` has ended. */
export function showDialog({ title, body, confirm, isFinal = false, run }: Prompt): Promise<void> {
  const dialog = byId<HTMLDialogElement>("dialog");
  closeDialog();
  dialog.innerHTML = html`<form class="console-form"><h2 id="dialog-title">${title}</h2>${body}
<p class="problem" role="alert"></p>
<div class="console-buttons"><button type="button" class="button" id="dismiss">${confirm ? "Cancel" : "Close"}</button>
${confirm && html`<button class="button ${isFinal ? "console-danger" : "primary"}">${confirm}</button>`}</div></form>`.toString();
  const form = dialog.firstElementChild as HTMLFormElement;
  byId("dismiss").addEventListener("click", closeDialog);
  dialog.showModal();
  return new Promise((resolve) => {
    const isOver = () => !(form.isConnected && dialog.open);
    // The event is late, so it may be that of the dialog's last use.
    const onClose = () => {
      if (!isOver()) return;
      dialog.removeEventListener("close", onClose);
      if (!form.ariaBusy) resolve();
    };
    dialog.addEventListener("close", onClose);
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      if (form.ariaBusy) return;
      form.ariaBusy = "true";
      const problem = form.querySelector(":scope > .problem") as HTMLElement;
      problem.replaceChildren();
      try {
        await run?.(fieldsOf(form));
        // `run` may have opened another dialog.
        if (form.isConnected) closeDialog();
      } catch (error) {
        if (isOver() && messageOf(error)) note(messageOf(error));
        problem.textContent = messageOf(error);
        problem.scrollIntoView({ block: "nearest" });
      }
      form.ariaBusy = null;
      if (isOver()) resolve();
    });
  });
}

/** Says what is going on until `work` is done. Closing the dialog ends the work, and throws `Cancelled`. */
export async function showWhileWaiting<Result>(
  title: string,
  doing: string,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const ended = new AbortController();
  void showDialog({ title, body: html`<p class="waiting">${doing}</p>` }).then(() => ended.abort());
  return work(ended.signal).catch((error) => {
    if (ended.signal.aborted) throw new Cancelled();
    closeDialog();
    throw error;
  });
}

export const textField = (label: string, name: string, value = "") =>
  html`<label>${label}<input name="${name}" value="${value}" autocomplete="off" autocapitalize="off" spellcheck="false"></label>`;

export const longField = (label: string, name: string, value = "") =>
  html`<label>${label}<textarea name="${name}" rows="4" dir="auto" required>${value}</textarea></label>`;

export const tickBox = (label: Content, name: string, isTicked = false, value = "on") =>
  html`<label class="console-tick"><input type="checkbox" name="${name}" value="${value}" ${isTicked && "checked"}>${label}</label>`;

export const choice = (
  label: string,
  name: string,
  options: readonly (readonly [value: string, text: string])[],
  chosen?: string,
) =>
  html`<label>${label}<select name="${name}">${options.map(([value, text]) => html`<option value="${value}" ${value === chosen && "selected"}>${text}</option>`)}</select></label>`;
