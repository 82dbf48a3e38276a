import { looksLikeToken, Unreachable } from "../../present/api-client.ts";
import { pause } from "../../present/pause.ts";
import { api } from "./api.ts";
import { all, byId } from "./dom.ts";
import { handOver } from "./own-storage.ts";
import { problemText } from "./page-words.ts";
import { type Session, setSession } from "./session.ts";
import { signal } from "./signals.ts";
import { randomKey, recall, remember } from "./storage.ts";

const TRIES = 3;
const RETRY_MS = 1000;

const typed = (id: string) => byId<HTMLInputElement>(id).value.trim();

async function signIn(): Promise<Session> {
  const token = typed("join-token");
  if (!looksLikeToken(token)) throw new Error("That is not a token. Paste it exactly as it was given.");
  const { golfer, displayName } = await api.ownerOf(token);
  return { golfer, displayName, token };
}

async function joinByName(): Promise<Session> {
  const [displayName, code] = [typed("join-name"), typed("join-code")];
  if (!displayName && typed("join-token")) return signIn();
  if (!displayName) throw new Error("Choose a name.");
  // It is stored until a reply comes, so that even after a reload the name is not found taken by its own golfer.
  const key = recall<string>("join-key") ?? randomKey();
  remember("join-key", key);
  for (let tries = 1; tries <= TRIES; tries++) {
    try {
      const session = await api.join({ displayName, code, key });
      remember("join-key", undefined);
      return session;
    } catch (error) {
      if (!(error instanceof Unreachable)) throw error;
      await pause(RETRY_MS);
    }
  }
  throw new Error("No answer came, though you may have joined. Press Join again with the same name.");
}

export function showJoinProblem(text: string): void {
  byId("join-problem").textContent = text;
}

export function setUpJoining(): void {
  let isBusy = false;
  const handle = (form: string, enter: () => Promise<Session>) =>
    byId(form).addEventListener("submit", async (event) => {
      event.preventDefault();
      if (isBusy) return;
      isBusy = true;
      showJoinProblem("");
      for (const button of all("#join button")) button.ariaDisabled = "true";
      try {
        const session = await enter();
        handOver(undefined, session);
        for (const each of all<HTMLFormElement>("#join form")) each.reset();
        setSession(session);
        signal("joined", null);
      } catch (error) {
        showJoinProblem(problemText(error));
      }
      isBusy = false;
      for (const button of all("#join button")) button.ariaDisabled = null;
    });
  handle("join-by-name", joinByName);
  handle("join-by-token", signIn);
}
