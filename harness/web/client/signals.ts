// What a page's scripts tell each other. They are bundled apart, so it goes by events.
import type { EntryChange } from "../../contest/messages/changes.ts";
import type { MakeEditor } from "./source-field.ts";

interface Signals {
  /** With the reason to show. */
  "join-needed": string;
  /** The golfer joined or signed in, in this tab. */
  joined: null;
  /** Changes to the golfer's entries that have happened since the page was opened. */
  "entries-changed": EntryChange[];
  /** This tab has changed it. */
  "outbox-changed": null;
  "vim-loaded": MakeEditor;
}

export function signal<Name extends keyof Signals>(name: Name, detail: Signals[Name]): void {
  document.dispatchEvent(new CustomEvent(`golf:${name}`, { detail }));
}

export function onSignal<Name extends keyof Signals>(
  name: Name,
  listener: (detail: Signals[Name]) => void,
): void {
  document.addEventListener(`golf:${name}`, (event) =>
    listener((event as CustomEvent<Signals[Name]>).detail),
  );
}
