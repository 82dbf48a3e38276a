import { openContest, score } from "../index.ts";
import { lacksSandbox } from "./tools.ts";

export const rescore = (root, options = {}) =>
  score(openContest(root), { sandbox: lacksSandbox ? "off" : "required", ...options });

/** The ranked entries of one challenge, as `golfer bytes`. */
export const entriesIn = ({ scoreboard }, id) =>
  scoreboard.challenges[id].entries.map(({ golfer, bytes }) => `${golfer} ${bytes}`);
