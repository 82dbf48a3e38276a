import { briefExclusion } from "../../contest/ranking/exclusion.ts";
import type { Version } from "../../contest/visibility/challenge-view.ts";
import type { Measure } from "../../model/merit.ts";
import { conventionPhrase } from "../../present/convention-phrase.ts";
import { figureText, meritPhrase } from "../../text/figures.ts";
import { grouped, plural } from "../../text/phrases.ts";
import { visibleLine } from "../../text/visible.ts";
import { bestOf, type Series } from "../careers.ts";
import { type Content, html } from "../html.ts";
import { changeMark, emptyState, flagsMark, rankMark, statistics, tag, toPar } from "../parts/marks.ts";
import { golferName, golferText } from "../parts/names.ts";
import { canBeEarned, earning, heldBack, secretUntil } from "../parts/secrecy.ts";
import {
  diffView,
  downloadLink,
  downloadNameOf,
  SHOWN_BYTES,
  sourceView,
  syntaxIdOf,
} from "../parts/source.ts";
import { moment } from "../parts/time.ts";
import { VERSIONS_A_PAGE, versionAnchor } from "../parts/version-link.ts";
import { PATHS } from "../paths.ts";
import type { Document, Frame } from "./layout.ts";

export const pageCountOf = ({ versions }: Series) => Math.ceil(versions.length / VERSIONS_A_PAGE);

/** Why a version takes no rank, if it does not. */
export function standingTag({ verdict, unranked }: Version, isBrief = false) {
  if (verdict !== "pass") return tag(`now fails: ${verdict}`, "bad");
  return unranked && tag(visibleLine(isBrief ? briefExclusion(unranked) : unranked), "warn");
}

function syntaxOf({ of, language }: Series): string | undefined {
  const known = of.challenge.contest.languages.find(({ id }) => id === language);
  return known && syntaxIdOf(known);
}

const headingOf = (version: Version) => meritPhrase(version, version.unit).replace(/^score/, "Score");

function buttons(frame: Frame, series: Series, version: Version, isWhole: boolean) {
  const { revealed } = version;
  if (!revealed) return undefined;
  // A link carries no token, so it cannot lead to a page that only this golfer has.
  const read =
    !isWhole &&
    !series.of.secret &&
    html`<a class="button small" href="${frame.link(PATHS.version(series, revealed.id))}">Read it whole</a>`;
  return html`<span class="buttons">${read}${downloadLink(frame, PATHS.download(series, revealed.id), downloadNameOf(version), revealed.source, series.of)}</span>`;
}

function sourceCard(frame: Frame, series: Series, version: Version, limit = Number.POSITIVE_INFINITY) {
  const { revealed, chars } = version;
  const { of } = series;
  const { closes } = of.challenge;
  if (!revealed) {
    const elsewhere = heldBack(frame.view, of, "solutions");
    if (elsewhere)
      return html`<section class="card">${emptyState("The source is not shown here yet", elsewhere)}</section>`;
    const when = html`It stays so ${secretUntil(frame.view, of)}${closes && !frame.view.frozen && html`, ${moment(closes)}`}. ${canBeEarned(frame.view) && earning(of).entry}`;
    return html`<section class="card">${emptyState("The source is secret for now", when)}</section>`;
  }
  const called = revealed.convention && visibleLine(conventionPhrase(revealed.convention));
  return html`<section class="card"><header class="strip"><h2>${headingOf(version)}</h2>
<span class="dim">${chars === null ? "not UTF-8" : plural(chars, "char")}${called && ` · ${called}`}</span>${flagsMark(version, Number.POSITIVE_INFINITY)}${standingTag(version)}
${buttons(frame, series, version, revealed.legible.length <= limit)}</header>${sourceView(revealed.legible, syntaxOf(series), limit)}</section>`;
}

function change(frame: Frame, series: Series, version: Version, previous: Version | undefined) {
  const [before, after] = [previous?.revealed?.legible, version.revealed?.legible];
  return html`<li class="card" id="${versionAnchor(series, version)}"><header class="strip"><h3>${headingOf(version)}</h3>
${previous && changeMark(version, previous, version)}
<span class="dim">${moment(version.time)}${!previous && " · first version"}</span>${flagsMark(version, Number.POSITIVE_INFINITY)}${standingTag(version)}
${buttons(frame, series, version, false)}</header>${after && (before ? diffView(before, after) : sourceView(after, syntaxOf(series), SHOWN_BYTES))}</li>`;
}

function history(frame: Frame, series: Series, page: number) {
  const { versions } = series;
  const end = versions.length - (page - 1) * VERSIONS_A_PAGE;
  const start = Math.max(0, end - VERSIONS_A_PAGE);
  const items = versions
    .slice(start, end)
    .map((version, index) => change(frame, series, version, versions[start + index - 1]));
  const turn = (to: number, label: string) =>
    html`<a class="button small" href="${frame.link(PATHS.entry(series, to))}">${label}</a> `;
  return html`<section><h2>History</h2><ol class="versions">${items.reverse()}</ol>
<p>${page > 1 && turn(page - 1, "Newer")}${start > 0 && turn(page + 1, "Older")}</p></section>`;
}

function entryDocument({ view, link }: Frame, series: Series, totals: Content, body: Content): Document {
  const { golfer, of } = series;
  const { title } = of.board;
  const language = view.languageName(series.language);
  const content = html`<div data-live="page"><header class="heading"><div>
<p class="crumbs"><a href="${link(PATHS.challenge(of.id))}">${title}</a></p>
<h1><a href="${link(PATHS.golfer(golfer))}">${golferName(view, golfer)}</a> <span class="dim">in ${language}</span></h1></div>${totals}</header>
${body}</div>`;
  return {
    kind: "entry",
    title: `${golferText(view, golfer)} in ${language} · ${title}`,
    content,
    script: PATHS.highlighter,
  };
}

export function entryPage(frame: Frame, series: Series, page: number, measure: Measure = "bytes"): Document {
  const { of, versions } = series;
  const { par } = of.board;
  const isByBytes = measure === "bytes";
  const entry = isByBytes ? series.entry : series.entryByChars;
  const best = bestOf(series, measure);
  const totals = statistics([
    [of.board.best && isByBytes ? "Rank" : `Rank by ${measure}`, entry ? rankMark(entry.rank) : "–"],
    best.score !== undefined && ["Score", figureText(best.score)],
    [isByBytes ? "Bytes" : "Chars", grouped(best[measure] ?? 0)],
    isByBytes && par !== null && ["To par", toPar(best.bytes, par)],
    entry && ["Points", grouped(entry.points)],
  ]);
  const other =
    series.entryByChars &&
    html`<p class="note aside">Another version is <a href="${frame.link(isByBytes ? PATHS.entryByChars(series) : PATHS.entry(series))}">the entry by ${isByBytes ? "chars" : "bytes"}</a>.</p>`;
  return entryDocument(frame, series, totals, [
    other,
    page === 1 && sourceCard(frame, series, best, SHOWN_BYTES),
    versions.length > 1 || !best.revealed
      ? history(frame, series, page)
      : html`<p class="note">Submitted ${moment(best.time)}. It is the only version so far.</p>`,
  ]);
}

export function versionPage(frame: Frame, series: Series, version: Version): Document {
  return entryDocument(frame, series, undefined, [
    sourceCard(frame, series, version),
    html`<p class="note">Submitted ${moment(version.time)}. <a href="${frame.link(PATHS.entry(series))}">See every version</a></p>`,
  ]);
}
