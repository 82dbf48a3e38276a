// The console's page holds nothing of the contest: its script asks for everything, with the organiser's token.
import { html } from "../html.ts";
import { PATHS } from "../paths.ts";
import dialogStyles from "./dialogs.css?raw";
import editorStyles from "./editor/styles.css?raw";
import script from "./main.ts?script";
import { CONSOLE_PATHS } from "./paths.ts";
import styles from "./styles.css?raw";

const page = html`<!doctype html>
<html lang="en" data-root="./">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<title>Console</title>
<link rel="icon" href="${PATHS.icon}">
<link rel="stylesheet" href="${PATHS.styles}">
<link rel="stylesheet" href="${CONSOLE_PATHS.styles}">
<script defer src="${CONSOLE_PATHS.script}"></script>
</head>
<body class="console-page">
<header class="top"><div class="wrap">
<a class="brand" href="#overview"><img src="${PATHS.icon}" alt="" width="28" height="28"><span>Console</span></a>
<nav aria-label="Site">
<a href="${PATHS.home}" target="_blank">Public site</a>
<a class="roomy" href="${PATHS.projector}" target="_blank">Projector</a>
<button type="button" id="sign-out" class="console-link" hidden>Sign out</button>
<button type="button" id="theme" class="theme" aria-label="Switch between light and dark" title="Light or dark"></button>
</nav>
</div></header>
<main id="main" class="wrap">
<form id="sign-in" class="card console-form" hidden>
<h1>Organiser’s console</h1>
<p class="dim">Open the link that <code>golf serve</code> printed, or paste a token from <code>golf token --organiser</code>.</p>
<label>Token<input name="token" type="password" autocomplete="off" required></label>
<p id="refusal" class="problem" role="alert"></p>
<div class="console-buttons"><button class="button primary">Sign in</button></div>
</form>
<div id="console" hidden>
<div id="heading"></div>
<nav id="tabs" class="console-tabs" aria-label="Console"></nav>
<input id="search" type="search" aria-label="Search" hidden>
<div id="content"></div>
</div>
</main>
<dialog id="dialog" class="card" aria-labelledby="dialog-title"></dialog>
<dialog id="dry-run" class="card" aria-labelledby="dry-run-title"></dialog>
<div class="console-notes"><p id="done" role="status"></p><p id="trouble" role="alert"></p></div>
</body>
</html>`;

export const CONSOLE_FILES = [
  { path: CONSOLE_PATHS.page, type: "text/html; charset=utf-8", body: `${page}\n` },
  {
    path: CONSOLE_PATHS.styles,
    type: "text/css; charset=utf-8",
    body: [styles, dialogStyles, editorStyles].join("\n"),
  },
  { path: CONSOLE_PATHS.script, type: "text/javascript; charset=utf-8", body: script },
];
