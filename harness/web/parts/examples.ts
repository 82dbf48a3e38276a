import type { Description, Example } from "../../challenge/describe.ts";
import { givesImage, type Shape } from "../../challenge/shape.ts";
import { sizeOf } from "../../model/image/pixels.ts";
import type { Value } from "../../model/type.ts";
import { exampleTexts } from "../../present/example-text.ts";
import { outcomesText } from "../../present/outcomes-text.ts";
import { visiblePieces } from "../../text/bytes.ts";
import { clip } from "../../text/phrases.ts";
import { html } from "../html.ts";
import { imageFigure } from "./image.ts";
import { figures, legendOf } from "./picture.ts";
import { piecesHtml } from "./pieces.ts";

const MAX_LENGTH = 2000;
const MAX_OUTCOME_LENGTH = 120;

/** Text of several lines is shown as it is. Anything else is shown as `written`. */
function field(label: string, value: Value, written: string) {
  const hasLines = typeof value === "string" && value.includes("\n");
  const text = clip(hasLines ? value : written, MAX_LENGTH);
  const isTall = text.split("\n").length > 10;
  return html`<div><dt>${label}</dt><dd><pre class="value ${hasLines && "lines"}" ${isTall && html`tabindex="0"`}><code>${piecesHtml(visiblePieces(Buffer.from(text)))}</code></pre></dd></div>`;
}

function outcomesField(shown: Example, shape: Shape) {
  const write = (expected: Value) =>
    clip(exampleTexts({ ...shown, expected }, shape).expected, MAX_OUTCOME_LENGTH);
  const { label, items } = outcomesText(shown.outcomes ?? null, write);
  return field(label, null, items.join(", "));
}

function example(shown: Example, { params, manyAnswers, examples }: Description, shape: Shape) {
  const { input, expected, error, pictures } = shown;
  const texts = exampleTexts(shown, shape);
  const given = texts.input.map((text, index) =>
    field(params?.[index] ?? "call", input[index] ?? null, text),
  );
  const label = manyAnswers ? "one answer" : "answer";
  if (givesImage(shape) && typeof expected === "string")
    return html`<li class="drawn"><dl>${given}</dl><div class="pictures">${imageFigure(label, { png: expected, ...sizeOf(expected) })}</div>${figures(pictures)}</li>`;
  const answer = error
    ? html`<div><dt>answer</dt><dd>An error: throw, or exit with a failure</dd></div>`
    : (expected !== null || !manyAnswers) && field(label, expected, texts.expected);
  return html`<li class="${examples.some((each) => each.pictures.length > 0) && "drawn"}"><dl>${given}${shown.outcomes === undefined ? answer : outcomesField(shown, shape)}</dl>${figures(pictures)}</li>`;
}

export function examplesOf(description: Description, shape: Shape) {
  const { examples } = description;
  if (examples.length === 0) return undefined;
  return html`<section><h2>Examples</h2><div class="card"><ol class="examples">${examples.map((each) => example(each, description, shape))}</ol>
${legendOf(examples.flatMap(({ pictures }) => pictures))}</div></section>`;
}
