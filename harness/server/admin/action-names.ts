/** Asked with GET, and given their arguments in the query. */
export const READING_ACTIONS = [
  "overview",
  "roster",
  "submissions",
  "submission",
  "submission-list",
  "offers",
  "scoreboard",
  "boards",
  "questions",
  "audit",
  "held",
  "settings",
  "shipped",
  "code-languages",
  "challenge",
  "preview",
] as const;

/** Asked with POST, and given their arguments in the body. */
export const CHANGING_ACTIONS = [
  "disqualify",
  "rename",
  "golfer",
  "token",
  "revoke",
  "joining",
  "freeze",
  "open",
  "close",
  "publish",
  "add-case",
  "remove-case",
  "drop",
  "announce",
  "withdraw",
  "answer",
  "approve",
  "decline",
  "save-settings",
  "add-shipped",
  "new-challenge",
  "save-challenge",
  "edit-case",
] as const;

/** Asked with POST, since their arguments are large, but they only read. */
export const QUICK_QUESTIONS = ["spec-preview"] as const;

/** Asked with POST. They run solutions for a long time, so each gets a process of its own. */
export const SLOW_ACTIONS = ["dry-run", "verify", "run-again"] as const;

/** Those that can drop an entry or reveal a secret, or that may not do all that the organiser expects. */
export const FORESEEN_ACTIONS = [
  "disqualify",
  "golfer",
  "freeze",
  "open",
  "close",
  "publish",
  "add-case",
  "edit-case",
  "remove-case",
  "approve",
  "announce",
  "save-settings",
  "save-challenge",
] as const satisfies (typeof CHANGING_ACTIONS)[number][];

export const POSTED_ACTIONS = [...CHANGING_ACTIONS, ...QUICK_QUESTIONS, ...SLOW_ACTIONS];

export type ActionName = (typeof READING_ACTIONS)[number] | (typeof POSTED_ACTIONS)[number];
