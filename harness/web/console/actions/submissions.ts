import { messageOf } from "../../../errors.ts";
import { answerText } from "../../../model/image/pixels.ts";
import type { AdminSubmission } from "../../../operations/organiser/submissions.ts";
import { argumentsText } from "../../../present/failure-fields.ts";
import { meritPhrase } from "../../../text/figures.ts";
import { type Piece, textPieces } from "../../../text/visible.ts";
import { byId } from "../../client/dom.ts";
import { reportHtml } from "../../client/report.ts";
import { html } from "../../html.ts";
import { exactHtml, piecesHtml } from "../../parts/pieces.ts";
import { showDialog, textField } from "../dialog.ts";
import { label, localTime, verdictLabel } from "../marks.ts";
import { nameOf } from "../names.ts";
import { ask, read } from "../requests.ts";
import { perform } from "./perform.ts";

type Which = Record<"challenge" | "golfer" | "id", string>;

const value = (heading: string, text: string) =>
  html`<div><h3>${heading}</h3><pre class="console-value">${piecesHtml(textPieces(text))}</pre></div>`;

const source = ({ flags, pieces }: { flags: string; pieces: Piece[] }) => [
  flags && value("Flags", flags),
  html`<div><h3>Source</h3><pre class="console-value golfed"><code>${exactHtml(pieces)}</code></pre></div>`,
];

const failure = ({ reason, failedCase }: AdminSubmission) => [
  reason && value("Why it fails", reason),
  failedCase && [
    value(`Input of the ${failedCase.origin} case`, argumentsText(failedCase.input)),
    value("Expected", answerText(failedCase.expected, Infinity)),
  ],
];

/** Its result is not stored, so it is run again. */
function resultOf(which: Which, signal: AbortSignal) {
  return ask("run-again", which, signal).then(
    (report) =>
      report.verdict === "pass"
        ? html`<p>It passes this time, so there is no result to show.</p>`
        : reportHtml(report, "checks"),
    (error) => html`<p class="problem">${messageOf(error)}</p>`,
  );
}

export const SUBMISSION_ACTIONS = {
  async inspect(which: Which) {
    const shown = await read("submission", which);
    const { golfer, challenge, unit, language, submitted, unranked, verdict } = shown;
    const closed = showDialog({
      title: `${nameOf(golfer)} on ${challenge}`,
      body: html`<p class="dim">${verdictLabel(shown)}${unranked && label(unranked, "warn")}${meritPhrase(shown, unit)} of ${language}, ${localTime(submitted)}</p>
${source(shown)}${failure(shown)}
${verdict !== "pass" && html`<div><h3>What it gives, run again now</h3><div id="run-again"><p class="waiting">Running…</p></div></div>`}`,
    });
    if (verdict === "pass") return closed;
    const [place, ended] = [byId("run-again"), new AbortController()];
    void resultOf(which, ended.signal).then((result) =>
      Object.assign(place, { innerHTML: result.toString() }),
    );
    await closed;
    ended.abort();
  },

  async inspectHeld({ id, fault }: { id: string; fault?: string }) {
    const held = await read("held", { id });
    return showDialog({
      title: `${nameOf(held.golfer)} on ${held.challenge}`,
      body: html`<p class="dim">${label("not judged", "warn")}${held.language}, ${localTime(held.submitted)}</p>
${source(held)}${fault && value("Why it is held", fault)}`,
    });
  },

  drop: ({ id, golfer, challenge }: Which) =>
    showDialog({
      title: `Drop this submission of ${nameOf(golfer)} on ${challenge}?`,
      body: [
        textField("Reason, for the golfer", "reason"),
        html`<p class="dim">It is never judged, and takes no rank. It is kept among the rejected. If you mend the cause instead, it is judged with its own time.</p>`,
      ],
      confirm: "Drop",
      isFinal: true,
      run: (fields) => perform("drop", { id, reason: fields("reason") }, "It is dropped."),
    }),

  disqualify: ({ file, golfer, challenge }: { file: string; golfer: string; challenge: string }) =>
    showDialog({
      title: `Disqualify this submission of ${nameOf(golfer)} on ${challenge}?`,
      body: [
        textField("Reason", "reason"),
        html`<p class="dim">The golfer is told why, and everyone once sources are public. You can undo it.</p>`,
      ],
      confirm: "Disqualify",
      async run(fields) {
        if (fields("reason").trim() === "") throw new Error("Give a reason.");
        await perform("disqualify", { file, reason: fields("reason") }, "It is disqualified.", {
          title: "Disqualify it?",
          confirm: "Disqualify",
        });
      },
    }),

  reinstate: (file: string) => perform("disqualify", { file, reason: null }, "It is back in play."),
};
