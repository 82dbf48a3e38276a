import { CASE_ACTIONS } from "./cases.ts";
import { CHALLENGE_ACTIONS } from "./challenges.ts";
import { DOWNLOAD_ACTIONS } from "./downloads.ts";
import { EDITING_ACTIONS } from "./editing.ts";
import { GOLFER_ACTIONS } from "./golfers.ts";
import { MESSAGE_ACTIONS } from "./messages.ts";
import { OFFER_ACTIONS } from "./offers.ts";
import { SCHEDULE_ACTIONS } from "./schedule.ts";
import { SETTINGS_ACTIONS } from "./settings.ts";
import { SUBMISSION_ACTIONS } from "./submissions.ts";

/** What the console's buttons do. Each resolves once it is done, or its dialog is closed. */
export const ACTIONS = {
  ...SCHEDULE_ACTIONS,
  ...SETTINGS_ACTIONS,
  ...CHALLENGE_ACTIONS,
  ...CASE_ACTIONS,
  ...EDITING_ACTIONS,
  ...GOLFER_ACTIONS,
  ...MESSAGE_ACTIONS,
  ...SUBMISSION_ACTIONS,
  ...OFFER_ACTIONS,
  ...DOWNLOAD_ACTIONS,
};

export type Actions = typeof ACTIONS;
