import type { Language } from "../languages/language.ts";
import type { Definition } from "./definition.ts";

/** The part of a challenge that judging needs once its cases are made. It has no folder, so a browser can hold it. */
export interface Rules
  extends Pick<Definition, "shape" | "kind" | "fair" | "separator" | "io" | "compare" | "limits" | "unit"> {
  id: string;
  workspace: { languages: readonly Language[] };
}

/** How messages name one of a challenge's files. */
export function labelOf({ id }: Pick<Rules, "id">, file: string): string {
  return `challenges/${id}/${file}`;
}
