import type { Description } from "../../challenge/describe.ts";
import type { ChallengeView } from "../../contest/visibility/challenge-view.ts";
import type { Language } from "../../languages/language.ts";
import { checkedHowTo } from "../../present/checked-how-to.ts";
import type { CountingRules } from "../../solution/count.ts";
import { clip } from "../../text/phrases.ts";
import { html } from "../html.ts";
import type { SiteView } from "../pages/layout.ts";
import { PATHS } from "../paths.ts";
import { opensAccount, plainInput } from "./account.ts";
import { howToSection } from "./how-to.ts";
import { enteringPanel, LINK_BUTTON, LINK_FIELD, LOADING, type Practice, practiceNotes } from "./practice.ts";
import { syntaxIdOf } from "./source.ts";

export interface PlayLanguage
  extends Pick<Language, "id" | "name" | "aliases" | "extensions">,
    CountingRules {
  /** The language whose editor mode it borrows. */
  syntax?: string;
  /** Its files may be modules, which their extension tells. */
  isBundled?: true;
}

/** What the editor's script is told. */
export interface PlaySettings extends Pick<Description, "title" | "formats" | "params"> {
  challenge: string;
  exampleInput?: string;
  sourceKiB: number;
  languages: PlayLanguage[];
}

const MAX_PLACEHOLDER = 60;
const MAX_UNGROUPED = 20;

/** An input as a golfer would type it. */
export function exampleInput({ examples, params }: Description): string | undefined {
  const input = examples[0]?.input;
  return input && clip(params ? JSON.stringify(input) : String(input[0]), MAX_PLACEHOLDER);
}

function playLanguage(language: Language): PlayLanguage {
  const { id, name, aliases, extensions, freeFlags, valueFlags, codePage, bundler } = language;
  const syntax = syntaxIdOf(language);
  const isBundled = bundler && true;
  return {
    id,
    name,
    aliases,
    extensions,
    freeFlags,
    valueFlags,
    codePage,
    syntax: syntax === id ? undefined : syntax,
    isBundled,
  };
}

/** A short list keeps the contest's order. A long one has the usual languages first, and the rest by name. */
function languageOptions(versionOf: (id: string) => string | undefined, allowed: readonly Language[]) {
  const options = (languages: readonly Language[]) =>
    languages.map(
      ({ id, name }) =>
        html`<option value="${id}">${[name, versionOf(id)].filter(Boolean).join(" · ")}</option>`,
    );
  const usual = allowed.filter(({ core, definition }) => core || definition);
  if (allowed.length <= MAX_UNGROUPED || usual.length === 0) return options(allowed);
  const others = allowed.filter((each) => !usual.includes(each));
  others.sort((a, b) => a.name.localeCompare(b.name, "en"));
  return html`${options(usual)}<optgroup label="More languages">${options(others)}</optgroup>`;
}

/** What the server decides is in the live parts. The rest never changes, so an update leaves the golfer's work alone. */
export async function playSection(
  contest: SiteView,
  view: ChallengeView,
  description: Description,
  practice?: Practice,
) {
  const allowed = practice?.languages ?? view.challenge.allowed;
  const first = allowed[0] as Language;
  const howTo = await checkedHowTo(first, view.challenge, description);
  const { id, title, formats, limits, params } = description;
  const settings: PlaySettings = {
    challenge: id,
    title,
    formats,
    params,
    exampleInput: exampleInput(description),
    sourceKiB: limits.sourceKiB,
    languages: allowed.map(playLanguage),
  };
  // A page runs the browser's own version, and not the real judge's.
  const versionOf = (id: string) => (practice ? undefined : contest.languageVersion(id));
  // An export has somewhere to submit to only while a repository takes entries.
  const repository = view.closed ? undefined : contest.repository;
  const hasSubmit = !practice || repository !== undefined;
  return html`<section id="play" class="fields" data-challenge="${id}">
<div data-live="play-settings" hidden><span id="play-settings" data-settings="${JSON.stringify(settings)}"></span></div>
<div class="bar"><h2>Your solution</h2>${practice ? html`<span class="tag">Practice</span>` : html`<p id="identity" class="dim" hidden>Playing as <b><bdi id="me"></bdi></b> <button class="link" ${opensAccount("submissions")}>Submissions</button> <button class="link" ${opensAccount("messages")}>Questions</button></p>`}</div>
<noscript><p class="notice">The editor needs JavaScript.${!practice && html` You can also play with <code>golf submit --server</code>.`}</p></noscript>
<div class="card">
<div id="join-place"></div>
<div class="toolbar"><select id="language" data-live="play-languages" aria-label="Language" autocomplete="off">${languageOptions(versionOf, allowed)}</select>
<input id="flags" aria-label="Flags" placeholder="flags" ${plainInput}><p id="count" class="count"></p></div>
${practice && LOADING}<p id="not-installed" class="notice" hidden>The server cannot run this language just now. Ask the organiser to install it, or choose another.</p>
<p id="not-allowed" class="notice" hidden>This challenge no longer takes this language. Your draft is kept.</p>
<div id="editor" class="editor"></div>
<div id="editor-keys" class="editor-keys"><p>To leave the editor: <kbd>Esc</kbd>, then <kbd>Tab</kbd></p><label class="check"><input id="vim" type="checkbox" autocomplete="off" data-script="${PATHS.vim}"> Vim keys</label></div>
<p id="post-offer" class="notice" role="status" hidden>This looks like a post. <button type="button" id="post-accept" class="link">Read it as a post</button> <button type="button" id="post-decline" class="link">It is all source</button></p>
<p id="posted" class="notice" role="status" hidden></p>
<div id="palette" class="palette" role="toolbar" aria-label="Characters of the code page" hidden></div>
<p id="stranger" class="notice" role="status"></p>
<div id="attachment" class="empty" hidden><strong id="attachment-name"></strong><p>The editor cannot hold this file, so it is sent byte for byte.</p><button type="button" id="detach" class="button small">Back to the editor</button></div>
<p id="unsaved" class="notice" hidden>This browser cannot store the draft. Keep a copy.</p>
<div id="aside" class="notice" hidden><p>An earlier draft is kept: <span id="aside-newest"></span></p>
<details id="aside-more"><summary id="aside-count"></summary><div id="aside-older"></div></details></div>
<details id="options" class="options"><summary>Options</summary><div>
<label id="format-field" hidden>Input format <select id="format" autocomplete="off"></select></label>
<label id="entry-field" hidden>Function to call <input id="entry" placeholder="find it" ${plainInput}></label>
<label id="extension-field" hidden>File type <select id="extension" autocomplete="off"></select></label>
<label class="check"><input id="exact" type="checkbox" autocomplete="off"> Keep final newlines, CRLF and a BOM</label>
</div></details>
<details id="own-input" class="options" hidden><summary>Run on an input of your own</summary><div>
<label class="wide"><span id="try-label"></span> <input id="try-input" ${plainInput}></label></div></details>
<div class="actions"><button type="button" id="starter" class="button">Starter</button><button type="button" id="upload" class="button">Upload</button><input id="file" type="file" hidden>${practice && LINK_BUTTON}
<button type="button" id="run" class="${hasSubmit ? "button" : "button primary"}" aria-keyshortcuts="Control+Enter">Run <kbd aria-hidden="true">Ctrl ↵</kbd></button>
${hasSubmit && html`<button type="button" id="submit" class="button primary" aria-keyshortcuts="Control+Shift+Enter">Submit <kbd aria-hidden="true">Ctrl ⇧ ↵</kbd></button>`}</div>${practice && LINK_FIELD}${repository && enteringPanel(repository)}
</div>
<p id="play-problem" class="problem" role="alert"></p>
<div id="result" aria-live="polite"></div>${practice && practiceNotes(practice)}
<details id="how" class="card how" open><summary>How to answer</summary>${howToSection(first, howTo, description)}</details>
</section>`;
}
