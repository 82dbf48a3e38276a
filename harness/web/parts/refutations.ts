import type { Description } from "../../challenge/describe.ts";
import { needsApproval } from "../../contest/refutations/rules.ts";
import type { ChallengeView } from "../../contest/visibility/challenge-view.ts";
import { plural } from "../../text/phrases.ts";
import { visibleLine } from "../../text/visible.ts";
import { html } from "../html.ts";
import type { Frame } from "../pages/layout.ts";
import { plainInput } from "./account.ts";
import { golferName } from "./names.ts";
import { exampleInput } from "./play.ts";
import { moment } from "./time.ts";

/** Who refuted which entries, newest first. */
export function refutationsSection({ view }: Frame, { board: { refutations } }: ChallengeView) {
  if (!refutations) return undefined;
  const items = refutations.toReversed().map(({ at, golfer, input, broken }) => {
    const entries = broken.map(
      (each, index) =>
        html`${index > 0 && ", "}${golferName(view, each.golfer)} (${plural(each.bytes, "byte")} of ${view.languageName(each.language)})`,
    );
    return html`<li><span><b>${golfer ? golferName(view, golfer) : "The organiser"}</b> refuted ${entries} with <code><bdi>${visibleLine(input)}</bdi></code></span><span class="dim">${moment(at, "ago")}</span></li>`;
  });
  return html`<section id="refutations"><h2>Refutations</h2><ul class="activity card">${items}</ul></section>`;
}

/** The result is a part of its own, so that it stays when an update replaces the form. */
export function refuteForm(of: ChallengeView, description: Description) {
  if (!of.isRefutable()) return undefined;
  const gate = needsApproval(of.challenge) ? "Once the organiser approves it" : "If the challenge allows it";
  return html`<section id="refute" class="fields"><h2>Refute an entry</h2><form class="card padded">
<p>Is an entry right only by luck? Offer an input. ${gate}, every ranked entry runs on it. If one breaks, it becomes a case for everyone, and you are named here.</p>
<div class="offer"><label>${description.params ? "Arguments to offer, as a JSON list" : "A nested call to offer"} <input id="refute-input" required placeholder="${exampleInput(description)}" ${plainInput}></label>
<button class="button">Offer it</button></div><p id="refute-result" data-live="refute-result" role="status"></p></form></section>`;
}
