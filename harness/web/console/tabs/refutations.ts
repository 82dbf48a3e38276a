import type { Offer } from "../../../contest/refutations/offers.ts";
import { brokenEntriesText, choicesFor, OFFER_STATES, offerer } from "../../../present/refute-wording.ts";
import { textPieces } from "../../../text/visible.ts";
import { html } from "../../html.ts";
import { piecesHtml } from "../../parts/pieces.ts";
import { button, buttons, comparison, label, list, localTime, section, userText } from "../marks.ts";
import { knownNames } from "../names.ts";
import { read } from "../requests.ts";
import type { Tab } from "./tab.ts";

const TONES: Partial<Record<Offer["state"], string>> = { waiting: "warn", refuted: "good" };

function offerItem(offer: Offer) {
  const { id, at, challenge, input, state, broken = [], reason, detail, doubt, answers } = offer;
  const outcome =
    reason ?? detail ?? (broken.length > 0 && `It broke ${brokenEntriesText(broken, knownNames())}.`);
  return html`<li><div><p class="dim"><b>${userText(offerer(offer, knownNames()))}</b> ${label(challenge)}${label(OFFER_STATES[state], TONES[state])}${localTime(at)}</p>
<pre class="console-value">${piecesHtml(textPieces(input))}</pre>${outcome && html`<p>${userText(outcome)}</p>`}
${answers && comparison(["The reference’s answer", answers.reference ?? "none"], ["The entries’ answer", answers.entries])}
${buttons(
  state === "waiting" &&
    button("Approve", "approve", { id, challenge, doubt, meaning: choicesFor(offer) }, "primary"),
  (state === "waiting" || state === "running") && button("Decline", "decline", id),
)}</div></li>`;
}

export const refutationsTab: Tab = {
  title: "Refutations",
  async load() {
    const all = await read("offers");
    const waiting = all.filter(({ state }) => state === "waiting");
    const others = all.filter(({ state }) => state !== "waiting").reverse();
    return () => [
      section(
        "To approve",
        list(
          waiting.map(offerItem),
          "No input is waiting. Where a challenge has a validator, one waits only if its result is in doubt.",
        ),
      ),
      section("Earlier", list(others.map(offerItem), "No input has been tried yet.")),
    ];
  },
};
