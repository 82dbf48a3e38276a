import { boardsTab } from "./boards.ts";
import { challengeTab } from "./challenge.ts";
import { golfersTab } from "./golfers.ts";
import { logTab } from "./log.ts";
import { messagesTab } from "./messages.ts";
import { overviewTab } from "./overview.ts";
import { refutationsTab } from "./refutations.ts";
import { submissionsTab } from "./submissions.ts";

/** By their names in the address. */
export const TABS = new Map([
  ["overview", overviewTab],
  ["submissions", submissionsTab],
  ["golfers", golfersTab],
  ["messages", messagesTab],
  ["refutations", refutationsTab],
  ["boards", boardsTab],
  ["log", logTab],
  ["challenge", challengeTab],
]);
