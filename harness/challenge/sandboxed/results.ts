import { pathText } from "../../files/schema.ts";
import type { ReadingRules } from "../../model/codec/reading.ts";
import { parseResult, shownResult } from "../../model/codec/returned.ts";
import { fitValue, Misfit } from "../../model/fit.ts";
import { type Type, typeText } from "../../model/type.ts";
import type { Reply } from "../../session/protocol.ts";
import { clip } from "../../text/phrases.ts";

export function resultIn({ payload }: Reply, { io }: ReadingRules = {}): unknown {
  return parseResult(payload.split("\t")[0] ?? "", io);
}

/** Why a result could not be read as this type, in words that follow the file's name. */
export function misfitText(result: unknown, type: Type): string {
  const shown = shownResult(result);
  const misfit = fitValue(shown, type);
  const cause =
    misfit instanceof Misfit && misfit.path.length > 0
      ? `whose ${pathText(["result", ...misfit.path])} ${misfit.message}`
      : `which is not of type ${typeText(type)}`;
  return `gave ${clip(String(JSON.stringify(shown)), 200)}, ${cause}${shown === null ? " (is a return missing?)" : ""}`;
}
