import type { SubmitReport } from "../../contest/submissions/placing.ts";
import type { Tried, TriedReport } from "../../judge/tried.ts";
import type { JudgingRoute } from "../../present/api-client.ts";
import {
  argumentsText,
  aroundFirstDifference,
  type FailureField,
  failureFields,
  type LabelledValue,
} from "../../present/failure-fields.ts";
import { triedFields, triedHeadline } from "../../present/own-input.ts";
import {
  alternativeSentence,
  calledAs,
  placingSentences,
  scoredOnSentence,
  summaryOf,
  VERDICT_TITLES,
} from "../../present/report-wording.ts";
import { valueText } from "../../present/shown-values.ts";
import { clip } from "../../text/phrases.ts";
import { textPieces } from "../../text/visible.ts";
import { type Content, html } from "../html.ts";
import { imageFigure } from "../parts/image.ts";
import { figures, legendOf } from "../parts/picture.ts";
import { diffHtml, diffPieces, piecesHtml } from "../parts/pieces.ts";
import { inPageWords } from "./page-words.ts";

const VALUE_CUT = { width: 4000, context: 200 };

const shown = (text: string) => piecesHtml(textPieces(clip(text, VALUE_CUT.width)));
const capitalised = (label: string) => label.charAt(0).toUpperCase() + label.slice(1);

/** A box has room for several lines, so text goes in as it is, without quotes. */
const asText = (value: unknown) => (typeof value === "string" && value !== "" ? value : valueText(value));

const box = (label: string, content: Content, style = "") =>
  html`<div class="${style}"><dt>${capitalised(label)}</dt><dd><pre class="value"><code>${content}</code></pre></dd></div>`;

function comparisonBoxes(expected: LabelledValue, actual: LabelledValue): Content {
  // Without quotes, "1" and 1 would look the same.
  const write = typeof expected.value === typeof actual.value ? asText : valueText;
  const [wanted, given] = aroundFirstDifference(write(expected.value), write(actual.value), VALUE_CUT);
  const diff = diffPieces(textPieces(wanted), textPieces(given));
  return [
    box(expected.label, diffHtml(diff, "before"), "half expected"),
    box(actual.label, diffHtml(diff, "after"), "half actual"),
  ];
}

function boxesFor(field: FailureField): Content {
  switch (field.kind) {
    case "arguments":
      return box(
        field.label,
        shown(field.values.length === 1 ? asText(field.values[0]) : argumentsText(field.values)),
      );
    case "answer":
      return box(field.label, shown(asText(field.value)), "half");
    case "comparison":
      return comparisonBoxes(field.expected, field.actual);
    case "output":
      return box(field.label, shown(field.text));
    // These stand above and below the boxes.
    case "message":
    case "images":
    case "pictures":
      return false;
  }
}

function failureHtml(fields: FailureField[]) {
  const pictures = fields.flatMap((field) => (field.kind === "pictures" ? field.pictures : []));
  const images = fields.flatMap((field) => (field.kind === "images" ? field.images : []));
  return html`${fields.map((field) => field.kind === "message" && html`<p class="message">${shown(inPageWords(field.text))}</p>`)}
<dl class="failure">${fields.map(boxesFor)}</dl>
${images.length > 0 && html`<div class="pictures">${images.map((image) => imageFigure(capitalised(image.label), image))}</div>`}${figures(pictures)}${legendOf(pictures)}`;
}

function placingText(report: SubmitReport, route: JudgingRoute, judgedAt: number): string | undefined {
  if (route === "checks")
    return report.verdict === "pass" ? "Not submitted yet: press Submit to put it on the board." : undefined;
  // A file on the server is of no use to a golfer in a browser.
  const placing = placingSentences({ ...report, file: undefined }).join(" ");
  if (report.rank === undefined) return placing;
  return `${placing} That is as of ${new Date(judgedAt).toLocaleTimeString()}; the board has the latest.`;
}

function triedHtml(tried: Tried) {
  const tone = tried.isRight ? "good" : (tried.isRight === false || tried.error) && "bad";
  return html`<div class="card report tried ${tone}"><header class="strip"><h3>${triedHeadline(tried)}</h3></header>
<div class="padded">${failureHtml(triedFields(tried))}</div></div>`;
}

/** What a report says besides the judgement. */
interface Remarks {
  placing: string | undefined;
  /** A sentence for each thing that was not judged. */
  unjudged?: string[];
  /** One of those could make the verdict a failure. */
  isInDoubt?: boolean;
}

export function remarkedReportHtml(report: TriedReport, { placing, unjudged = [], isInDoubt }: Remarks) {
  const { verdict, failure, notices, seed, alternative, versionHint } = report;
  const { size, rest } = summaryOf(report);
  const call = calledAs(report);
  const [title, tone] = isInDoubt
    ? ["Not fully judged", "doubtful"]
    : [VERDICT_TITLES[verdict], verdict === "pass" ? "good" : "bad"];
  const notes = [
    call && `${capitalised(call.label)} ${call.text}.`,
    scoredOnSentence(report),
    failure && seed && `Seed: ${seed}.`,
    ...notices.map(inPageWords),
  ];
  return html`${report.tried && triedHtml(report.tried)}<div class="card report ${tone}" data-verdict="${isInDoubt ? "unjudged" : verdict}">
<header class="strip"><h3>${title}</h3><span>${size} ${rest}</span></header>
<div class="padded">${unjudged.map((text) => html`<p class="message unjudged">${shown(text)}</p>`)}${alternative && html`<p class="message hint">${shown(alternativeSentence(alternative))} ${alternative.language ? "Choose that language" : "Type them"} above the editor.</p>`}${versionHint && html`<p class="message hint">${shown(versionHint)}</p>`}${failure && failureHtml(failureFields(failure))}${placing && html`<p class="${failure ? "note" : "message"}">${shown(placing)}</p>`}
<p class="note">${shown(notes.filter(Boolean).join(" "))}</p></div></div>`;
}

/** For a solution that a server has judged. */
export const reportHtml = (report: SubmitReport & TriedReport, route: JudgingRoute, judgedAt = Date.now()) =>
  remarkedReportHtml(report, { placing: placingText(report, route, judgedAt) });

export const outdatedHtml = (reason: string) =>
  html`<p class="outdated"><b>Out of date.</b> ${shown(reason)}</p>`;

/** `stop` is the label of a button that ends the wait. */
export const waitingHtml = (text: string, stop?: string) =>
  html`<p class="card padded waiting">${text}${stop && html`<button type="button" class="button small" data-cancel>${stop}</button>`}</p>`;

export const problemHtml = (text: string, tone: "problem" | "dim" = "problem") =>
  html`<p class="card padded ${tone}" role="alert">${shown(text)}</p>`;
