import type { ChallengeView } from "../../contest/visibility/challenge-view.ts";
import type { ReferenceFile } from "../../contest/visibility/references.ts";
import { languageOfFile } from "../../languages/index.ts";
import { plural } from "../../text/phrases.ts";
import { html } from "../html.ts";
import { emptyState } from "../parts/marks.ts";
import { matchingPar, secretUntil } from "../parts/secrecy.ts";
import { downloadLink, readableView, sourceView } from "../parts/source.ts";
import { PATHS } from "../paths.ts";
import type { Document, Frame } from "./layout.ts";

export function referencePage(
  frame: Frame,
  of: ChallengeView,
  files: (ReferenceFile & { source: Buffer | undefined })[],
): Document {
  const { view, link } = frame;
  const { id, board, challenge } = of;
  const sections = files.map(({ name, source, isPar }) => {
    if (!source)
      return html`<section class="card">${emptyState(`${name} cannot be shown just now`, "The challenge needs mending.")}</section>`;
    return html`<section class="card"><header class="strip"><h2>${name}</h2>
<span class="dim">${plural(source.length, "byte")}${isPar && `: the reference, bundled and minified.${board.best ? "" : " Its size is par."}`}</span>
${downloadLink(frame, PATHS.referenceDownload(id, name), name, source, of)}</header>${(isPar ? sourceView : readableView)(source, languageOfFile(name, challenge.contest.languages)?.id)}</section>`;
  });
  const locked =
    !of.showsReference() &&
    html`<section class="card">${emptyState("The reference is secret for now", `It stays so ${secretUntil(view, of)}. You can read it once you are signed in, and ${matchingPar(of)} with a ranked entry.`)}</section>`;
  const content = html`<div data-live="page"><header class="heading"><div><p class="crumbs"><a href="${link(PATHS.challenge(id))}">${board.title}</a></p>
<h1>The reference</h1><p class="lede">Written to be read. It supplies the expected answers.</p></div></header>${locked || sections}</div>`;
  return { kind: "reference", title: `Reference · ${board.title}`, content, script: PATHS.highlighter };
}
