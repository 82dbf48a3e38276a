import { openContest } from "../contest/contest.ts";
import { score } from "../index.ts";
import { SANDBOX_MODE } from "./tools.ts";

export const rescore = (root, options = {}) =>
  score(openContest(root), { sandbox: SANDBOX_MODE, ...options });

/** The ranked entries of one challenge, as `golfer bytes`. */
export const entriesIn = ({ scoreboard }, id) =>
  scoreboard.challenges[id].entries.map(({ golfer, bytes }) => `${golfer} ${bytes}`);
