import type { Description } from "../../challenge/describe.ts";
import { tagKey } from "../../challenge/tags.ts";
import { finalCasesOf } from "../../contest/challenges.ts";
import type { ChallengeView } from "../../contest/visibility/challenge-view.ts";
import { parLanguageOf } from "../../contest/visibility/references.ts";
import { figureOf } from "../../model/merit.ts";
import { rulesInWords } from "../../present/rules-wording.ts";
import { scoreRules } from "../../present/score-wording.ts";
import { figureText } from "../../text/figures.ts";
import { grouped, plural } from "../../text/phrases.ts";
import { type Content, type Html, html } from "../html.ts";
import { boardSection } from "../parts/board.ts";
import { examplesOf } from "../parts/examples.ts";
import { emptyState, jumpLinks, statistics } from "../parts/marks.ts";
import { playSection } from "../parts/play.ts";
import { type NoPractice, noPracticeNotice, type Practice } from "../parts/practice.ts";
import { refuteForm } from "../parts/refutations.ts";
import { heldBack, matchingPar, secretUntil } from "../parts/secrecy.ts";
import { challengeStatus } from "../parts/status.ts";
import { PATHS } from "../paths.ts";
import type { Document, Frame } from "./layout.ts";

const NEIGHBOURS = 7;

function facts({ view, link }: Frame, of: ChallengeView, description: Description, hasReference: boolean) {
  const { records, source, fixedCases, difficulty, weight, languages, tags } = description;
  const [leader] = of.board.entries;
  const tagLinks = tags.map(
    (tag, index) =>
      html`${index > 0 && ", "}<a href="${link(PATHS.home)}#challenges" data-tag="${tagKey(tag)}">${tag}</a>`,
  );
  const published = Object.entries(records).map(
    ([language, bytes]) => `${plural(bytes, "byte")} in ${view.languageName(language)}`,
  );
  const versions = of.challenge.allowed.flatMap(({ id, name }) => {
    const version = view.languageVersion(id);
    return version ? [`${name} (${version})`] : [];
  });
  const reference = hasReference
    ? html`<a href="${link(PATHS.reference(of.id))}">Read the reference solution</a>${of.secret && `, once you ${matchingPar(of)}`}`
    : of.secret &&
      parLanguageOf(of.challenge) &&
      (heldBack(view, of, "the reference") ?? `Secret ${secretUntil(view, of)}`);
  const rows: [string, Content][] = [
    ["Reference", reference],
    ["Published", published.join(", ")],
    ["Difficulty", difficulty],
    ["Tags", tags.length > 0 && tagLinks],
    ["Points", weight !== 1 && `Multiplied by ${weight}`],
    ["Languages", languages && of.challenge.allowed.map(({ name }) => name).join(", ")],
    ["Versions", versions.join(", ")],
    ["Visible cases", grouped(fixedCases)],
    ["Source", source],
    [
      "Badge",
      html`<a href="${link(PATHS.badge(of.id))}"><img src="${link(PATHS.badge(of.id))}" alt="The record, as a badge: ${leader ? figureText(figureOf(leader)) : "none"}" height="20"></a>`,
    ],
  ];
  return html`<section><h2>Details</h2><dl class="facts card">${rows.map(([name, value]) => value && html`<dt>${name}</dt><dd>${value}</dd>`)}</dl></section>`;
}

function limitsInWords({ challenge }: ChallengeView, { limits }: Description): string[] {
  const finalCases = finalCasesOf(challenge);
  return [
    `${limits.caseMs / 1000} s a case, ${limits.totalMs / 1000} s in all, ${grouped(limits.memoryMiB)} MiB of memory and ${grouped(limits.sourceKiB)} KiB of source.`,
    ...(finalCases > 0
      ? [`After the close, each entry must pass ${plural(finalCases, "more random case")}.`]
      : []),
  ];
}

function task(of: ChallengeView, description: Description, spec: Html | undefined) {
  const { shape, allowed } = of.challenge;
  const languages = allowed.map(({ id }) => id);
  const list = (heading: string, rules: string[]) =>
    html`<h3>${heading}</h3><ul>${rules.map((rule) => html`<li>${rule}</li>`)}</ul>`;
  return html`<section><h2>The task</h2><div class="card"><pre class="signature"><code>${description.signatures.join("\n")}</code></pre>
${Boolean(spec?.length) && html`<div class="prose">${spec}</div>`}
<div class="prose rules">${list("Input and output", rulesInWords(description, shape, languages))}${description.best && list("Score", scoreRules(description))}${list("Limits", limitsInWords(of, description))}</div></div></section>`;
}

/** Links to every challenge from every page would make the site grow with the square of their number. */
function neighbours({ view: { challenges }, link }: Frame, of: ChallengeView) {
  if (challenges.length < 2) return undefined;
  const count = Math.min(challenges.length, NEIGHBOURS);
  const centred = challenges.indexOf(of) - Math.floor(count / 2);
  const start = Math.max(0, Math.min(centred, challenges.length - count));
  const items = challenges
    .slice(start, start + count)
    .map(
      ({ id, board }, index) =>
        html`<a href="${link(PATHS.challenge(id))}" title="${board.title}" aria-label="${board.title}" ${id === of.id && html`aria-current="page"`}>${start + index + 1}</a>`,
    );
  const rest =
    count < challenges.length &&
    html`<a href="${link(PATHS.home)}#challenges">All ${grouped(challenges.length)}</a>`;
  return html`<nav class="pager" aria-label="Challenges">${items}${rest}</nav>`;
}

interface Contents {
  /** A broken challenge cannot give one, and still has its board. */
  description: Description | undefined;
  spec: Html | undefined;
  /** Whether the reference has a page. */
  hasReference: boolean;
  /** In a playable export. */
  practice?: Practice | NoPractice;
}

export async function challengePage(
  frame: Frame,
  of: ChallengeView,
  { description, spec, hasReference, practice }: Contents,
): Promise<Document> {
  const { title, par, entries, unit } = of.board;
  const { live } = frame.view;
  const playable = typeof practice === "object" ? practice : undefined;
  const editor =
    (live || playable) && description && (await playSection(frame.view, of, description, playable));
  const broken = html`<section><h2>The task</h2><div class="card">${emptyState("This challenge cannot be shown just now", html`Its entries are safe. The organiser can find the cause with <code>golf verify</code>.`)}</div></section>`;
  const totals = statistics([
    [
      "Record",
      entries[0]
        ? html`${figureText(figureOf(entries[0]))}${entries[0].score !== undefined && unit && html`<small> ${unit}</small>`}`
        : "–",
    ],
    par !== null && ["Par", grouped(par)],
    ["Entries", grouped(entries.length)],
  ]);
  const content = html`<header class="heading" data-live="heading"><div>${neighbours(frame, of)}<h1>${title}</h1>${challengeStatus(frame.view, of)}</div>${totals}</header>
${jumpLinks([["task", "Task"], Boolean(editor) && ["play", "Editor"], ["board", "Leaderboard"]])}
<div class="columns halves">
<div id="task" data-live="task">${description ? [task(of, description, spec), examplesOf(description, of.challenge.shape)] : broken}</div>
<div class="playing">${editor}${typeof practice === "string" && noPracticeNotice(practice)}${boardSection(frame, of)}
<div data-live="refuting">${live && description && refuteForm(of, description)}</div>
<div data-live="details">${description && facts(frame, of, description, hasReference)}</div></div>
</div>`;
  const script = live ? PATHS.editor : PATHS.practice;
  return { kind: "challenge", title, content, script: editor ? script : undefined };
}
