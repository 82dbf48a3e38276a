import type { Identity } from "../../present/api-client.ts";
import { all } from "./dom.ts";
import { onOutsideChange, recall, remember } from "./storage.ts";

export interface Session extends Identity {
  token: string;
}

const CHANGED = "golf:session";

export const currentSession = () => recall<Session>("session");

export const shownName = ({ golfer, displayName }: Identity) => displayName ?? golfer;

/** The start of every stored key that belongs to this golfer. A visitor who has not joined has none. */
export const ownPrefix = (of: Identity | undefined) => (of ? `golfer:${of.golfer.toLowerCase()}:` : "");

export function markOwnRows(): void {
  const golfer = currentSession()?.golfer.toLowerCase();
  for (const row of all("[data-golfer]")) row.classList.toggle("mine", row.dataset.golfer === golfer);
}

export function setSession(session: Session | undefined): void {
  remember("session", session);
  document.dispatchEvent(new Event(CHANGED));
}

/** Calls `listener` now, and whenever this tab or another changes who is playing. */
export function followSession(listener: (session: Session | undefined) => void): void {
  let known: string | undefined;
  const look = () => {
    const session = currentSession();
    const text = JSON.stringify(session ?? null);
    if (text === known) return;
    known = text;
    listener(session);
  };
  document.addEventListener(CHANGED, look);
  onOutsideChange(look);
  look();
}

/** Calls `listener` whenever a golfer stops being the one who is signed in, through this tab or another. */
export function onSignOut(listener: () => void): void {
  let known = currentSession()?.token;
  followSession((session) => {
    if (known !== undefined && known !== session?.token) listener();
    known = session?.token;
  });
}
