import type { Scale } from "../model/merit.ts";
import type { Challenge } from "./challenge.ts";
import { fileFor } from "./code-files.ts";

/** Empty unless the challenge has `score.*`, whatever its `best` and `unit` say. */
export function scaleOf(challenge: Challenge): Scale {
  if (fileFor(challenge, "score") === undefined) return {};
  const { best = "lowest", unit } = challenge;
  return unit === undefined ? { best } : { best, unit };
}
