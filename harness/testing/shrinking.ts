import { shrink } from "../index.ts";
import { openKnowingTools } from "./known-tools.ts";
import { SANDBOX_MODE } from "./tools.ts";

/** With time enough on any machine: a test ends at a fixed point, or after so many variants. */
export const shrunk = (root, challenge, language, source, options = {}) =>
  shrink(openKnowingTools(root), {
    challenge,
    language,
    source,
    seconds: 600,
    sandbox: SANDBOX_MODE,
    ...options,
  });
