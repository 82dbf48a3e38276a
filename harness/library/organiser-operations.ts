// What the organiser does while a contest runs, as the library exports it: with the arguments checked.

import * as v from "valibot";
import * as audits from "../contest/audit.ts";
import * as ranked from "../operations/organiser/boards.ts";
import * as cases from "../operations/organiser/cases.ts";
import * as dropping from "../operations/organiser/drop.ts";
import * as golfers from "../operations/organiser/golfers.ts";
import * as messages from "../operations/organiser/messages.ts";
import * as offered from "../operations/organiser/offers.ts";
import * as overviews from "../operations/organiser/overview.ts";
import * as schedule from "../operations/organiser/schedule.ts";
import * as sent from "../operations/organiser/submissions.ts";
import * as tokens from "../operations/organiser/tokens.ts";
import * as refuting from "../operations/refute.ts";
import {
  callback,
  checked,
  checkedAsync,
  contest,
  keys,
  name,
  optionalBoolean,
  optionalKeys,
  optionalName,
  optionalText,
  sandbox,
} from "./arguments.ts";

export type { AuditEntry } from "../contest/audit.ts";
export type { Announcement } from "../contest/messages/announcements.ts";
export type { Question } from "../contest/messages/questions.ts";
export type { Offer } from "../contest/refutations/offers.ts";
export type { RefuteReport } from "../contest/visibility/refutation-view.ts";
export type { Boards, FullStanding } from "../operations/organiser/boards.ts";
export type { AddedCase, NewCase, RemovedCase } from "../operations/organiser/cases.ts";
export type { DroppedSubmission } from "../operations/organiser/drop.ts";
export type { GolferChange, RosterEntry } from "../operations/organiser/golfers.ts";
export type { Overview } from "../operations/organiser/overview.ts";
export type { CloseChange } from "../operations/organiser/schedule.ts";
export type { AdminSubmission, SubmissionFilter } from "../operations/organiser/submissions.ts";
export type { IssuedToken } from "../operations/organiser/tokens.ts";
export type { RefuteOptions } from "../operations/refute.ts";

export const overview = checkedAsync("overview", { contest }, overviews.overview);

export const boards = checkedAsync(
  "boards",
  { contest, options: optionalKeys({ group: optionalText }) },
  ranked.boards,
);

export const roster = checked("roster", { contest }, golfers.roster);

export const auditLog = checked("auditLog", { contest }, audits.auditLog);

export const submissions = checkedAsync(
  "submissions",
  { contest, filter: optionalKeys({ challenge: optionalName, golfer: optionalName, id: optionalText }) },
  sent.submissions,
);

export const updateGolfer = checkedAsync(
  "updateGolfer",
  {
    contest,
    golfer: name,
    change: keys({
      id: optionalName,
      displayName: optionalText,
      groups: v.optional(v.array(v.string())),
      banned: optionalBoolean,
    }),
  },
  golfers.updateGolfer,
);

export const issueToken = checkedAsync(
  "issueToken",
  {
    contest,
    golfer: name,
    options: optionalKeys({ replace: v.optional(v.union([v.string(), v.boolean()])) }),
  },
  tokens.issueToken,
);

export const revokeTokens = checkedAsync(
  "revokeTokens",
  { contest, golfer: name, options: optionalKeys({ id: optionalText }) },
  tokens.revokeTokens,
);

export const issueOrganiserToken = checkedAsync(
  "issueOrganiserToken",
  { contest },
  tokens.issueOrganiserToken,
);

export const revokeOrganiserTokens = checkedAsync(
  "revokeOrganiserTokens",
  { contest },
  tokens.revokeOrganiserTokens,
);

export const announce = checkedAsync(
  "announce",
  { contest, text: v.string(), options: optionalKeys({ challenge: optionalName }) },
  messages.announce,
);

export const withdrawAnnouncement = checkedAsync(
  "withdrawAnnouncement",
  { contest, id: v.number() },
  messages.withdrawAnnouncement,
);

export const questions = checked("questions", { contest }, messages.questions);

export const answer = checkedAsync(
  "answer",
  { contest, id: v.number(), text: v.string(), options: optionalKeys({ everyone: optionalBoolean }) },
  messages.answer,
);

export const setJoining = checkedAsync("setJoining", { contest, isOpen: v.boolean() }, schedule.setJoining);

export const freeze = checkedAsync("freeze", { contest, isFrozen: optionalBoolean }, schedule.freeze);

export const setOpening = checkedAsync("setOpening", { contest, at: optionalText }, schedule.setOpening);

export const setClose = checkedAsync(
  "setClose",
  {
    contest,
    change: keys({ at: optionalText, extendMinutes: v.optional(v.number()), challenge: optionalName }),
  },
  schedule.setClose,
);

export const publishDraft = checkedAsync("publishDraft", { contest, id: name }, schedule.publishDraft);

export const addCase = checkedAsync(
  "addCase",
  {
    contest,
    id: name,
    newCase: keys({
      input: v.union([v.array(v.unknown()), v.string()]),
      error: optionalBoolean,
      hidden: optionalBoolean,
    }),
  },
  cases.addCase,
);

export const removeCase = checkedAsync(
  "removeCase",
  { contest, id: name, input: v.union([v.array(v.unknown()), v.string()]) },
  cases.removeCase,
);

export const dropSubmission = checkedAsync(
  "dropSubmission",
  { contest, id: name, reason: v.string() },
  dropping.dropSubmission,
);

export const refute = checkedAsync(
  "refute",
  {
    contest,
    id: name,
    input: v.union([v.array(v.unknown()), v.string()]),
    options: optionalKeys({ golfer: optionalName, sandbox, onProgress: v.optional(callback) }),
  },
  refuting.refute,
);

export const offers = checked("offers", { contest }, offered.offers);

export const approveOffer = checkedAsync(
  "approveOffer",
  { contest, id: v.number(), options: optionalKeys({ sandbox, onProgress: v.optional(callback) }) },
  offered.approveOffer,
);

export const declineOffer = checkedAsync(
  "declineOffer",
  { contest, id: v.number(), reason: optionalText },
  offered.declineOffer,
);
