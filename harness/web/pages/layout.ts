import type { ContestView } from "../../contest/visibility/view.ts";
import { type Content, html } from "../html.ts";
import { accountButton, accountDialog } from "../parts/account.ts";
import { notices } from "../parts/notices.ts";
import { type Linker, PATHS } from "../paths.ts";
import { CONTENT_SECURITY_POLICY, PRACTICE_POLICY } from "../policy.ts";
import type { Repository } from "../repository.ts";

/** `live` adds the editor, and updates from the server. With `repository`, golfers enter by pull request. */
export type SiteView = ContestView & { live: boolean; repository?: Repository | undefined };

/** What every page is made from. */
export interface Frame {
  view: SiteView;
  link: Linker;
}

export interface Document {
  /** Before the contest's own. */
  title?: string;
  kind: "home" | "challenge" | "golfer" | "entry" | "reference" | "projector" | "missing";
  /** The parts marked `data-live` follow the contest, as client/fragments.ts describes. */
  content: Content;
  /** The path of a further script. */
  script?: string;
}

function header({ view, link }: Frame) {
  return html`<a class="skip" href="#main">Skip to the content</a>
<header class="top"><div class="wrap">
<a class="brand" href="${link(PATHS.home)}"><img src="${link(PATHS.icon)}" alt="" width="28" height="28"><span data-live="brand">${view.contest.title}</span></a>
<nav aria-label="Site">
<a href="${link(PATHS.home)}#challenges">Challenges</a>
<a href="${link(PATHS.home)}#standings">Standings</a>
<a class="roomy" href="${link(PATHS.projector)}">Projector</a>
${view.live && accountButton()}
<button type="button" id="theme" class="theme" aria-label="Switch between light and dark" title="Light or dark"></button>
</nav>
</div></header>`;
}

export function layOut(frame: Frame, { title, kind, content, script }: Document): string {
  const { view, link } = frame;
  const hasAccount = view.live && kind !== "projector";
  return `${html`<!doctype html>
<html lang="en" data-root="${link("")}" data-mode="${view.live ? "live" : "static"}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${script === PATHS.practice ? PRACTICE_POLICY : CONTENT_SECURITY_POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<title data-live="title">${title && `${title} · `}${view.contest.title}</title>
<link rel="icon" href="${link(PATHS.icon)}">
<link rel="stylesheet" href="${link(PATHS.styles)}">
<script src="${link(PATHS.script)}"></script>
${view.live && html`<script defer src="${link(hasAccount ? PATHS.account : PATHS.projectorOutbox)}"></script>`}
${script && html`<script defer data-live="script" src="${link(script)}"></script>`}
</head>
<body class="${kind}-page">
${kind !== "projector" && header(frame)}
${notices(frame, kind !== "projector")}
<main id="main" class="wrap">${content}</main>
${hasAccount && accountDialog(view)}
<p id="offline" class="offline" role="status" hidden>Connection lost. Trying again…</p>
</body>
</html>`}\n`;
}
