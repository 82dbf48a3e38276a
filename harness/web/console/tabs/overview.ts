import { LATER } from "../../../model/period.ts";
import { plural } from "../../../text/phrases.ts";
import { type Content, html } from "../../html.ts";
import type { CaseContext } from "../actions/cases.ts";
import { POLICY_NAMES } from "../actions/settings.ts";
import { unsavedChallenges } from "../editor/edits.ts";
import { button, buttons, label, localTime, section, table } from "../marks.ts";
import { golferName } from "../names.ts";
import { editorAddress } from "../paths.ts";
import type { Basics, Tab } from "./tab.ts";

export const problemsOf = ({ overview, server }: Basics) => [
  ...new Set([...overview.problems, ...server.problems]),
];

const isPast = (time: string | null, { server }: Basics) =>
  time !== null && Date.parse(time) <= Date.parse(server.now);

const openingTime = (opens: string) => (opens === LATER ? "when you open the contest" : localTime(opens));

function closeButtons(
  basics: Basics,
  { opens, closes }: { opens: string | null; closes: string | null },
  challenge?: string,
) {
  const isOpen = (opens === null || isPast(opens, basics)) && !isPast(closes, basics);
  return [
    closes && button("Extend", "extend", { challenge }),
    isOpen && button("Close now", "closeNow", { challenge }),
  ];
}

function controls(basics: Basics) {
  const { opens, closes, joining, frozen, sources, languages } = basics.overview;
  const control = (title: string, state: Content, ...actions: Content[]) =>
    html`<section class="card padded" aria-label="${title}"><h2>${title}</h2><p>${state}</p>${buttons(actions)}</section>`;
  const isToOpen = opens !== null && !isPast(opens, basics);
  const times = [
    isToOpen && html`Opens ${openingTime(opens)}<br>`,
    closes ? html`${isPast(closes, basics) ? "Closed" : "Closes"} ${localTime(closes)}` : "No close is set",
  ];
  return html`<div class="console-controls">
${control("Time", times, isToOpen && button("Open now", "openNow", undefined), button("Set the times", "settings", undefined), closeButtons(basics, basics.overview))}
${control("Rules", html`${languages ? plural(languages.length, "language") : "Every language"}<br><span class="dim">Sources: ${POLICY_NAMES[sources].toLowerCase()}</span>`, button("Settings", "settings", undefined))}
${control("Joining", joining ? html`Open, with the code <code>${basics.server.joinCode}</code>` : "Closed", button(joining ? "Close joining" : "Open joining", "joining", !joining))}
${control("Public boards", frozen ? html`Frozen as of ${localTime(frozen)}` : "Live", frozen ? button("Unfreeze", "unfreeze", undefined) : button("Freeze", "freeze", undefined))}
</div>`;
}

export const caseContext = ({ overview, server }: Basics, challenge: string): CaseContext => ({
  challenge,
  signatures: overview.challenges.find(({ id }) => id === challenge)?.signatures ?? [],
  hasWorkers: server.workers.some(({ slots }) => slots === undefined),
});

const editLink = (id: string, text = "Edit") =>
  html`<a class="button small" href="${editorAddress(id)}">${text}</a>`;

/** A problem in a challenge's files leads to its editor. */
function problemHtml(problem: string, { overview }: Basics) {
  const ids = [...overview.challenges.map(({ id }) => id), ...overview.unreadable];
  const id = ids.find((each) => problem.startsWith(`challenges/${each}/`));
  return html`<p class="notice"><span class="console-text">${problem}</span> ${id && editLink(id, "Mend it")}</p>`;
}

function challenges(basics: Basics) {
  return table(
    ["Challenge", "State", "Entries>", ""],
    basics.overview.challenges,
    (each) => {
      const { id, title, draft, opens, closes, entries } = each;
      const state = draft
        ? label("draft", "warn")
        : opens && !isPast(opens, basics)
          ? [label("opens"), openingTime(opens)]
          : isPast(closes, basics)
            ? label("closed")
            : [label("open", "good"), closes && html`<span class="dim">until ${localTime(closes)}</span>`];
      return [
        html`<b>${title}</b> <code class="dim">${id}</code> ${unsavedChallenges().includes(id) && label("not saved", "warn")}`,
        state,
        entries,
        buttons(
          draft ? button("Publish", "publish", id, "primary") : closeButtons(basics, each, id),
          button("Add a case", "addCase", caseContext(basics, id)),
          editLink(id),
        ),
      ];
    },
    "No challenges yet.",
    // No search would find those that were left out.
    Number.POSITIVE_INFINITY,
  );
}

const queue = ({ server }: Basics) =>
  table(
    ["Golfer", "Sent", "Solution", "State", ""],
    server.queue,
    ({ id, submitted, golfer, challenge, language, kind, state, fault }) => [
      golferName(golfer),
      localTime(submitted),
      `${challenge}, ${language}${kind === "checks" ? " (a run)" : ""}`,
      [label(state, state === "held" ? "bad" : ""), fault],
      kind === "submissions" &&
        buttons(
          button("View", "inspectHeld", { id, fault }),
          state === "held" && button("Drop", "drop", { id, golfer, challenge }),
        ),
    ],
    "Nothing is waiting.",
  );

const workers = ({ server }: Basics) =>
  table(
    ["Worker", "Load"],
    server.workers,
    ({ name, slots, busy }) => [
      html`<b>${name}</b>`,
      slots === undefined ? "connected" : `${busy} of ${slots} slots`,
    ],
    "No worker is connected, so solutions wait. Start one with golf worker.",
  );

export const overviewTab: Tab = {
  title: "Overview",
  load: async () => (basics) => [
    problemsOf(basics).map((problem) => problemHtml(problem, basics)),
    controls(basics),
    html`<div class="columns">${section("Queue", queue(basics))}${section("Workers", workers(basics))}</div>`,
    section(
      "Challenges",
      challenges(basics),
      buttons(
        button("Add from golf’s own", "addShipped", undefined),
        button("Write a challenge", "newChallenge", undefined),
      ),
    ),
  ],
};
