// What becomes of the entries after an action. Those whose challenge it changes are really judged again.

import type { ChallengeState } from "../../../contest/challenge-state.ts";
import { namesIn } from "../../../contest/people/names.ts";
import { exclusionsAmong } from "../../../contest/ranking/exclusion.ts";
import type { ContestState } from "../../../contest/state.ts";
import type { Submission } from "../../../contest/submissions/submission.ts";
import { isForeseen } from "../../../errors.ts";
import { compareScores } from "../../../model/merit.ts";
import { hasClosed } from "../../../model/period.ts";
import { Runner } from "../../../runner/runner.ts";
import { fullName, type Names } from "../../../text/names.ts";
import { grouped, plural } from "../../../text/phrases.ts";
import { judgeRound } from "../../score-round.ts";
import { type Change, changesBetween, type Effect, shortList } from "./effect.ts";

/** The organiser is waiting, perhaps behind a proxy that gives up after a minute. */
const JUDGING_MS = 25_000;
const ENTRIES_A_ROUND = 12;

const filesOf = ({ board }: ChallengeState) => new Set(board.entries.map(({ file }) => file));

/** Gives the entries that fail, how many get another score, and how many had their verdict in time. */
async function judgeAgain(state: ChallengeState, entries: Submission[], deadline: number) {
  const { challenge } = state;
  const outcome = { failing: [] as Submission[], rescored: 0, judged: 0, fault: "" };
  let runner: Runner | undefined;
  try {
    for (let at = 0; at < entries.length && Date.now() < deadline; at += ENTRIES_A_ROUND) {
      runner ??= await Runner.open(challenge.contest);
      const round = entries.slice(at, at + ENTRIES_A_ROUND);
      const due = round.map((stored) => ({ challenge, terms: state.terms(), stored }));
      const { results, faults } = await judgeRound(runner, due);
      const failed = results.filter(({ assessed }) => assessed.assessment.verdict !== "pass");
      outcome.failing.push(...round.filter((each) => failed.some(({ before }) => before === each)));
      outcome.rescored += results.filter(
        ({ before, assessed: { assessment } }) =>
          assessment.verdict === "pass" &&
          "record" in before &&
          compareScores({}, before.record, assessment) !== 0,
      ).length;
      outcome.judged += results.length;
      outcome.fault ||= faults[0]?.message ?? "";
    }
  } catch (error) {
    if (!isForeseen(error)) throw error;
    outcome.fault = error.message;
  } finally {
    await runner?.close();
  }
  return outcome;
}

function movedEntries({ was, is }: Change): number {
  const ranks = new Map(is.board.entries.map(({ file, rank }) => [file, rank]));
  return was.board.entries.filter(({ file, rank }) => ranks.get(file) !== rank).length;
}

async function effectsOn(
  { was, is }: Change,
  names: Names,
  now: number,
  deadline: number,
): Promise<Effect[]> {
  const { title, draft } = is.challenge;
  const ranked = filesOf(was);
  const entries = is.submissions.filter(({ file }) => ranked.has(file));
  const effects: Effect[] = [];
  const say = (kind: Effect["kind"], text: string) => effects.push({ kind, text: `${title}: ${text}` });
  const share = (count: number) => `${grouped(count)} of ${plural(entries.length, "entry", "entries")}`;
  const drop = (some: Submission[], fate: string) => {
    const whose = some.map(
      ({ golfer, solution }) => `${fullName(names, golfer)} in ${solution.language.name}`,
    );
    if (some.length > 0) say("drops", `${share(some.length)} will ${fate}: ${shortList(whose)}.`);
  };

  const exclusionOf = exclusionsAmong(is.challenge, is.submissions);
  const causeOf = (each: Submission) =>
    draft && !was.challenge.draft ? "a draft" : exclusionOf(each)?.cause;
  for (const cause of new Set(entries.flatMap((each) => causeOf(each) ?? [])))
    drop(
      entries.filter((each) => causeOf(each) === cause),
      `take no rank (${cause})`,
    );

  const remaining = entries.filter((each) => !causeOf(each));
  const passing = remaining.filter(({ record }) => record.verdict === "pass");
  const due =
    was.terms().files === is.terms().files ? [] : passing.filter((each) => !is.isCurrent(each, now));
  const { failing, rescored, judged, fault } = await judgeAgain(is, due, deadline);
  const failed = [...remaining.filter((each) => !passing.includes(each)), ...failing];
  drop(failed, "fail");
  if (judged < due.length)
    say(
      "drops",
      `${share(due.length - judged)} could not be tried here, and may fail. ${fault || "Time ran out."}`,
    );
  else if (due.length > 0 && failed.length === 0) say("note", `${share(judged)} will still pass.`);
  if (rescored > 0)
    say("drops", `${share(rescored)} will get another score, so ranks and points may change.`);
  // Where the scores stay as they are, the new board is known already.
  const moved = due.length === 0 && was.board.best !== is.board.best ? movedEntries({ was, is }) : 0;
  if (moved > 0)
    say("drops", `${share(moved)} will change rank, or give way to another of the same golfer's.`);
  if (due.length > 0 && hasClosed(is.challenge, now))
    say("note", "it has closed, so its result is no longer final until all is judged again.");
  return effects;
}

export async function entryEffects(
  before: ContestState,
  after: ContestState,
  now: number,
): Promise<Effect[]> {
  const [names, deadline] = [namesIn(after.contest.root), Date.now() + JUDGING_MS];
  const effects: Effect[] = [];
  for (const change of changesBetween(before, after))
    if (change.was.board.entries.length > 0) effects.push(...(await effectsOn(change, names, now, deadline)));
  return effects;
}
