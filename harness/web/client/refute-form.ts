import { isBadToken } from "../../present/api-client.ts";
import { refuteSentence } from "../../present/refute-wording.ts";
import { visible } from "../../text/visible.ts";
import { api } from "./api.ts";
import { byId } from "./dom.ts";
import { problemText } from "./page-words.ts";
import { currentSession, onSignOut } from "./session.ts";
import { signal } from "./signals.ts";

function say(text: string, tone = ""): void {
  const result = document.getElementById("refute-result");
  if (result) Object.assign(result, { textContent: visible(text), className: tone });
}

async function offer(form: HTMLElement, challenge: string): Promise<void> {
  const token = currentSession()?.token;
  if (!token) return signal("join-needed", "Join first. Your input is kept.");
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  say("Trying it…", "dim");
  try {
    const report = await api.refute(token, challenge, byId<HTMLInputElement>("refute-input").value);
    if (token === currentSession()?.token)
      say(refuteSentence(report), report.state === "refuted" ? "strong" : "");
  } catch (error) {
    if (isBadToken(error)) signal("join-needed", problemText(error));
    say(problemText(error), "problem");
  }
  form.ariaBusy = null;
}

/** An update may bring the form or replace it, so the document listens for it. */
export function followRefuteForm(challenge: string): void {
  document.addEventListener("submit", (event) => {
    const form = (event.target as Element).closest<HTMLElement>("#refute form");
    if (!form) return;
    event.preventDefault();
    offer(form, challenge);
  });
  onSignOut(() => say(""));
}
