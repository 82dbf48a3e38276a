import { PHASE_NAMES } from "../../present/organiser-wording.ts";
import { grouped, plural } from "../../text/phrases.ts";
import { html } from "../html.ts";
import { TABS } from "./tabs/index.ts";
import { problemsOf } from "./tabs/overview.ts";
import type { Basics } from "./tabs/tab.ts";

/** By the server's clock. */
function timeLeft({ overview: { phase, closes }, server }: Basics): string {
  const minutes = closes === null ? 0 : Math.ceil((Date.parse(closes) - Date.parse(server.now)) / 60_000);
  if (phase !== "open" || minutes <= 0) return "";
  const hours = Math.floor(minutes / 60);
  if (hours >= 48) return ` for ${plural(Math.floor(hours / 24), "more day")}`;
  return ` for ${hours > 0 ? `${hours} h ` : ""}${minutes % 60} min`;
}

export function heading(basics: Basics) {
  const { title, phase, frozen, challenges, queue, awaitingFinal } = basics.overview;
  const figure = (name: string, count: number) => html`<div><dt>${name}</dt><dd>${grouped(count)}</dd></div>`;
  return html`<div class="heading"><div><h1>${title}</h1>
<p class="lede"><span class="status ${phase === "open" && "open"}">${PHASE_NAMES[phase]}${timeLeft(basics)}</span>${frozen && html`<span class="status">Frozen for the public</span>`}</p></div>
<dl class="stats">${figure("Challenges", challenges.length)}${figure(
    "Entries",
    challenges.reduce((sum, { entries }) => sum + entries, 0),
  )}${figure("Waiting", queue.length)}${awaitingFinal > 0 && figure("In final judging", awaitingFinal)}</dl></div>`;
}

/** A number on a tab says how many things there need the organiser. */
export function tabLinks(basics: Basics, current: string) {
  const counts: Record<string, number> = {
    overview: problemsOf(basics).length + basics.server.queue.filter(({ state }) => state === "held").length,
    messages: basics.overview.openQuestions,
    refutations: basics.overview.openOffers,
  };
  return [...TABS].map(
    ([name, { title }]) =>
      title &&
      html`<a href="#${name}" ${name === current && html`aria-current="page"`}>${title}${Boolean(counts[name]) && html` <span class="tag warn">${counts[name]}</span>`}</a>`,
  );
}
