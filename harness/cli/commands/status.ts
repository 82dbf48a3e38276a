import { openContest } from "../../contest/contest.ts";
import { isServed } from "../../contest/served.ts";
import { LATER } from "../../model/period.ts";
import { type Overview, overview } from "../../operations/organiser/overview.ts";
import { PHASE_NAMES } from "../../present/organiser-wording.ts";
import { timeCell } from "../../present/table.ts";
import { fullName } from "../../text/names.ts";
import { plural } from "../../text/phrases.ts";
import { command } from "../command.ts";
import { printTables } from "../table-formats.ts";
import { printJson, printLines } from "../terminal.ts";

function summaryOf(state: Overview & { isServed: boolean }): string[] {
  const { title, phase, opens, closes, joining, frozen, queue, openQuestions, problems } = state;
  return [
    `${title}: ${PHASE_NAMES[phase].toLowerCase()}. ${state.isServed ? "A" : "No"} server is running on it.`,
    ...(opens ? [`Opens: ${opens === LATER ? "when you run golf open" : opens}`] : []),
    `Closes: ${closes ?? "not set"}`,
    `Joining is ${joining ? "open" : "closed"}.${frozen ? ` The public boards are frozen as of ${frozen}.` : ""}`,
    `Waiting: ${plural(queue.length, "submission")} and ${plural(openQuestions, "question")}`,
    ...queue.map(
      ({ id, submitted, golfer, challenge, language }) =>
        `  ${timeCell(submitted)}  ${fullName(state.names, golfer)}, ${challenge}, ${language}  ${id}`,
    ),
    ...(state.openOffers ? [`${plural(state.openOffers, "input")} to approve. See golf offers.`] : []),
    ...(state.awaitingFinal ? [`In final judging: ${plural(state.awaitingFinal, "entry", "entries")}`] : []),
    ...problems.map((problem) => `Problem: ${problem}`),
    "",
  ];
}

export default command(
  "status",
  "Show how the contest stands: its times, its queue and its broken files",
  (parser) => parser,
  async ({ root, json }) => {
    const contest = openContest(root);
    const state = { ...(await overview(contest)), isServed: isServed(contest.root) };
    if (json) return printJson(state);
    printLines(summaryOf(state));
    const rows = state.challenges.map(({ id, entries, opens, closes, draft }) => ({
      muted: draft,
      cells: [id, entries, opens, closes, draft ? "draft" : null],
    }));
    await printTables(
      [{ columns: ["challenge", "entries>", "opens", "closes", "note"], rows }],
      {},
      "No challenges yet.",
    );
  },
);
