import { openContest } from "../contest/contest.ts";
import { shrink } from "../index.ts";
import { SANDBOX_MODE } from "./tools.ts";

/** With time enough on any machine: a test ends at a fixed point, or after so many variants. */
export const shrunk = (root, challenge, language, source, options = {}) =>
  shrink(openContest(root), {
    challenge,
    language,
    source,
    seconds: 600,
    sandbox: SANDBOX_MODE,
    ...options,
  });
