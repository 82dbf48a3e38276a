import { score } from "../index.ts";
import { openKnowingTools } from "./known-tools.ts";
import { SANDBOX_MODE } from "./tools.ts";

export const rescore = (root, options = {}) =>
  score(openKnowingTools(root), { sandbox: SANDBOX_MODE, ...options });

/** The ranked entries of one challenge, as `golfer bytes`. */
export const entriesIn = ({ scoreboard }, id) =>
  scoreboard.challenges[id].entries.map(({ golfer, bytes }) => `${golfer} ${bytes}`);
