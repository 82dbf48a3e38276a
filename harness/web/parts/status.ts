import type { ChallengeView } from "../../contest/visibility/challenge-view.ts";
import type { ContestView } from "../../contest/visibility/view.ts";
import { grouped, plural } from "../../text/phrases.ts";
import { html } from "../html.ts";
import { moment } from "./time.ts";

const running = (label: string, time: string) =>
  html`<span class="status open">${label} ${moment(time, "countdown")}</span>`;

const judging = (count: number) =>
  count > 0 &&
  html`<span class="status judging" title="The result is not final: this many submissions or inputs still wait">Judging ${grouped(count)}</span>`;

export function challengeStatus(view: ContestView, { id, challenge: { closes }, closed }: ChallengeView) {
  if (!closes) return undefined;
  if (!closed) return running("Closes", closes);
  return judging(view.awaited(id)) || html`<span class="status">Closed ${moment(closes)}</span>`;
}

export function contestStatus(view: ContestView) {
  const { challenges, upcoming, frozen } = view;
  const closes = challenges.flatMap(({ closed, challenge }) =>
    !closed && challenge.closes ? [challenge.closes] : [],
  );
  const [next] = closes.sort((a, b) => Date.parse(a) - Date.parse(b));
  const [opens] = upcoming;
  return [
    judging(view.awaited()),
    next && running(new Set(closes).size > 1 ? "Next close" : "Closes", next),
    opens && challenges.length > 0 && running("Next round", opens),
    view.phase() === "final" &&
      html`<span class="status">${frozen ? "Closed: results to come" : "Final results"}</span>`,
  ];
}

export function countdown({ challenges, upcoming, awaitsOrganiser }: ContestView) {
  if (awaitsOrganiser)
    return html`<section class="countdown card alone">
<strong>Not open yet</strong><p>The challenges will appear here when the organiser opens the contest.</p>
</section>`;
  const [opens] = upcoming;
  if (!opens) return undefined;
  const count = upcoming.filter((time) => time === opens).length;
  const subject = challenges.length ? plural(count, "more challenge") : plural(count, "challenge");
  return html`<section class="countdown card ${challenges.length === 0 && "alone"}">
<p>${subject} to come</p><strong>${moment(opens, "countdown")}</strong><p>Tee-off is ${moment(opens)}.</p>
</section>`;
}
