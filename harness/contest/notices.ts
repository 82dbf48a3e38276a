// What an organiser should know of a contest's files. They may quote anything, so no golfer sees them.

import { join } from "node:path";
import { entriesOf } from "../files/read.ts";
import { hasClosed } from "../model/period.ts";
import { plural } from "../text/phrases.ts";
import { shellLine } from "../text/shell.ts";
import { didYouMean } from "../text/suggest.ts";
import type { ChallengeState } from "./challenge-state.ts";
import { readyForFinal } from "./finality.ts";
import { hiddenCasesNotice } from "./hidden-cases.ts";
import { readRoster } from "./people/roster.ts";
import { OFFERS, type Offer } from "./refutations/offers.ts";
import { readRefutations } from "./refutations/refutations.ts";
import { isServed } from "./served.ts";
import type { ContestState } from "./state.ts";
import { REJECTED_FOLDER } from "./submissions/rejected.ts";
import { tolerating } from "./tolerating.ts";

/** A line if the boards may be wrong until the next `golf score`. */
export function reminderToScore(challenges: readonly ChallengeState[]): string[] {
  const due = challenges.flatMap((state) => state.due());
  const unjudged = due.filter((each) => !("record" in each)).length;
  const [root] = challenges.map(({ challenge }) => challenge.contest.root);
  // A server does final judging by itself.
  const offers = root && !isServed(root) && tolerating(() => OFFERS.read(root).offers).all;
  const finals = offers ? challenges.flatMap((state) => readyForFinal(state, offers)).length : 0;
  const counts = [
    unjudged > 0 && `${plural(unjudged, "new or edited file")} not yet judged`,
    due.length > unjudged && `${plural(due.length - unjudged, "verdict")} out of date`,
    finals > 0 && `${plural(finals, "entry", "entries")} still to meet the final cases`,
  ].filter(Boolean);
  return counts.length ? [`${counts.join(", and ")}. Run golf score.`] : [];
}

function moveNotices({ submissions }: ChallengeState): string[] {
  const lines = submissions.flatMap(({ challenge, golfer, movedFrom }) => {
    if (!movedFrom) return [];
    const [kind, from, to] =
      movedFrom.challenge === challenge
        ? ["golfer", movedFrom.golfer, golfer]
        : ["challenge", movedFrom.challenge, challenge];
    const command = shellLine(["golf", "rename", kind, from, to]);
    return [
      `Files moved from the ${kind} "${from}" keep their times and rulings. ${command} moves the rest.`,
    ];
  });
  return [...new Set(lines)];
}

function reopeningNotice({ challenge, submissions }: ChallengeState): string[] {
  const late = submissions.filter(
    ({ record }) => record.arrived === "late" && !hasClosed(challenge, Date.parse(record.submitted)),
  );
  if (late.length === 0) return [];
  const kept = `${plural(late.length, "submission")} from that time ${late.length === 1 ? "stays" : "stay"} unranked until sent again`;
  return [`${reopenedNotice(challenge.id)} ${kept}.`];
}

export const reopenedNotice = (id: string) =>
  `${id} had closed, so its sources were public, and golfers may have copies.`;

export function noticesOn(state: ChallengeState): string[] {
  const { problem } = state.challenge;
  const hidden = state.lacksHiddenCases() ? [hiddenCasesNotice(state.challenge)] : [];
  return [
    ...(problem ? [problem] : []),
    ...hidden,
    ...state.problems,
    ...moveNotices(state),
    ...reopeningNotice(state),
  ];
}

function strayFolders({ contest, challenges, faults }: ContestState): string[] {
  const ids = [...challenges.map(({ challenge }) => challenge.id), ...faults.keys()];
  return ["solutions", REJECTED_FOLDER].flatMap((parent) =>
    entriesOf(join(contest.root, parent))
      .filter((entry) => !entry.isFile() && !entry.name.startsWith(".") && !ids.includes(entry.name))
      .map(({ name }) => {
        const advice = `${didYouMean(name, ids)} If it has a new name, run golf rename challenge.`;
        return `${parent}/${name}: skipped, since there is no such challenge.${advice}`;
      }),
  );
}

function doubtNotice({ id, challenge, state, doubt, detail }: Offer): string[] {
  if (state !== "waiting" || !doubt) return [];
  return [`${challenge}: offer ${id} waits for you, and no entry has fallen. ${detail} See golf offers.`];
}

/** All but the challenges' faults. */
export function contestNotices(state: ContestState): string[] {
  const problems = [
    state.contest.problem,
    readRoster(state.contest.root).problem,
    state.announcements().problem,
    readRefutations(state.contest.root).problem,
    state.offers().problem,
  ];
  return [
    ...new Set([
      ...problems.flatMap((problem) => problem ?? []),
      ...state.challenges.flatMap(noticesOn),
      ...state.offers().all.flatMap(doubtNotice),
      ...strayFolders(state),
    ]),
  ];
}

/** For a command that shows the boards without judging. */
export function boardNotices(state: ContestState): string[] {
  const sound = state.challenges.filter(({ challenge }) => !state.faults.has(challenge.id));
  const faults = [...state.faults.values()].map(({ message }) => message);
  return [...faults, ...contestNotices(state), ...reminderToScore(sound)];
}
