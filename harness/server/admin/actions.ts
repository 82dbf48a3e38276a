// What /api/admin/ offers. Those that write a contest and its challenges are in authoring-actions.ts.

import { join } from "node:path";
import * as v from "valibot";
import { auditLog } from "../../contest/audit.ts";
import type { Contest } from "../../contest/contest.ts";
import { leaderboard } from "../../operations/board.ts";
import { disqualify } from "../../operations/disqualify.ts";
import { boards } from "../../operations/organiser/boards.ts";
import { dropSubmission, heldSubmission } from "../../operations/organiser/drop.ts";
import { dryRun } from "../../operations/organiser/dry-run/dry-run.ts";
import { roster, updateGolfer } from "../../operations/organiser/golfers.ts";
import { announce, answer, questions, withdrawAnnouncement } from "../../operations/organiser/messages.ts";
import { approveOffer, declineOffer, offers } from "../../operations/organiser/offers.ts";
import { overview } from "../../operations/organiser/overview.ts";
import { runAgain } from "../../operations/organiser/run-again.ts";
import {
  freeze,
  publishDraft,
  setClose,
  setJoining,
  setOpening,
} from "../../operations/organiser/schedule.ts";
import { submission, submissionList, submissions } from "../../operations/organiser/submissions.ts";
import { issueToken, revokeTokens } from "../../operations/organiser/tokens.ts";
import { RENAME_KINDS, rename } from "../../operations/rename.ts";
import { legibleSource } from "../../solution/solution.ts";
import { visiblePieces } from "../../text/bytes.ts";
import { action, flag, maybe, text } from "./action.ts";
import { type ActionName, FORESEEN_ACTIONS } from "./action-names.ts";
import { AUTHORING_ACTIONS } from "./authoring-actions.ts";

/** A source in pieces, so that the console can mark what cannot be seen. */
function withPieces<Sent extends { language: string; sourceBase64: string }>(contest: Contest, sent: Sent) {
  const language = contest.languages.find(({ id }) => id === sent.language) ?? {};
  const source = Buffer.from(sent.sourceBase64, "base64");
  return { ...sent, pieces: visiblePieces(legibleSource({ source, language })) };
}

const oneSubmission = { challenge: text, golfer: text, id: text };

const ACTIONS: Record<ActionName, (contest: Contest, args: unknown) => unknown> = {
  ...AUTHORING_ACTIONS,
  "dry-run": action(
    { action: v.picklist(FORESEEN_ACTIONS), body: v.looseObject({}) },
    async (contest, asked) => ({
      effects: await dryRun(contest, (copy) => ACTIONS[asked.action](copy, asked.body)),
    }),
  ),
  overview: action({}, overview),
  roster: action({}, roster),
  submissions: action({ challenge: maybe, golfer: maybe, id: maybe }, submissions),
  submission: action(oneSubmission, async (contest, filter) =>
    withPieces(contest, await submission(contest, filter)),
  ),
  "run-again": action(oneSubmission, runAgain),
  held: action({ id: text }, (contest, { id }) => withPieces(contest, heldSubmission(contest, id))),
  "submission-list": action({}, submissionList),
  offers: action({}, offers),
  approve: action({ id: v.number() }, (contest, { id }) => approveOffer(contest, id)),
  decline: action({ id: v.number(), reason: maybe }, (contest, { id, reason }) =>
    declineOffer(contest, id, reason),
  ),
  scoreboard: action({}, async (contest) => (await leaderboard(contest)).scoreboard),
  boards: action({ group: maybe }, boards),
  questions: action({}, questions),
  audit: action({}, auditLog),
  disqualify: action({ file: text, reason: v.nullable(text) }, async (contest, args) => {
    const { file, reason } = await disqualify(contest, join(contest.root, args.file), args.reason);
    return { file, reason };
  }),
  rename: action(
    { kind: v.picklist(RENAME_KINDS), from: text, to: text },
    async (contest, { kind, from, to }) => {
      const { notices } = await rename(contest, kind, from, to);
      return { kind, from, to, notices };
    },
  ),
  golfer: action(
    { golfer: text, id: maybe, displayName: maybe, groups: v.optional(v.array(text)), banned: flag },
    (contest, { golfer, ...change }) => updateGolfer(contest, golfer, change),
  ),
  token: action(
    { golfer: text, replace: v.optional(v.union([text, v.boolean()])) },
    (contest, { golfer, replace }) => issueToken(contest, golfer, { replace }),
  ),
  revoke: action({ golfer: text, id: maybe }, (contest, { golfer, id }) =>
    revokeTokens(contest, golfer, { id }),
  ),
  joining: action({ open: v.boolean() }, (contest, { open }) => setJoining(contest, open)),
  freeze: action({ frozen: v.boolean() }, (contest, { frozen }) => freeze(contest, frozen)),
  open: action({ at: maybe }, (contest, { at }) => setOpening(contest, at)),
  close: action({ at: maybe, extendMinutes: v.optional(v.number()), challenge: maybe }, setClose),
  publish: action({ challenge: text }, (contest, { challenge }) => publishDraft(contest, challenge)),
  drop: action({ id: text, reason: text }, (contest, { id, reason }) => dropSubmission(contest, id, reason)),
  announce: action({ text, challenge: maybe }, (contest, { text, challenge }) =>
    announce(contest, text, { challenge }),
  ),
  withdraw: action({ id: v.number() }, (contest, { id }) => withdrawAnnouncement(contest, id)),
  answer: action({ id: v.number(), text, everyone: flag }, (contest, { id, text, everyone }) =>
    answer(contest, id, text, { everyone }),
  ),
};

export const runAction = (contest: Contest, name: ActionName, args: unknown) => ACTIONS[name](contest, args);
