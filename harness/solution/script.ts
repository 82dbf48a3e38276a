// Makes a file that needs no bundling into a solution. A playable page does so too, so this uses nothing of Node's.
import { SourceTooLargeError } from "../errors.ts";
import { checkFlags } from "../languages/flags.ts";
import type { Bundle, Language } from "../languages/language.ts";
import { grouped } from "../text/phrases.ts";
import type { Solution } from "./solution.ts";
import { FINAL_NEWLINE, tidy } from "./tidy.ts";

export interface PrepareOptions {
  flags?: string;
  /** Remove nothing that an editor added. */
  exact?: boolean;
  /** Bundle and minify even a script. */
  minify?: boolean;
  /** It came with no other file, so it may import none. */
  alone?: boolean;
}

/** A file as a golfer hands it in, made into a solution. */
export interface Prepared {
  solution: Solution;
  /** The file as it was, where that could pass though the tidied source fails. */
  untidied?: Solution;
  /** The files behind a bundled script. */
  sources?: Bundle["sources"];
  /** One line on what was done to the file. */
  notice?: string;
  /** Why it could not be bundled, and so cannot run. */
  syntaxError?: string;
}

export function tidyNotice(file: string, changes: string[]): string | undefined {
  return changes.length ? `${file}: ${changes.join(", ")} (--exact keeps the file as it is).` : undefined;
}

const asBuffer = (bytes: Uint8Array) => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

/** For a source that needs no bundling. `file` names it in the notice. */
export function prepareScript(
  file: string,
  original: Buffer,
  language: Language,
  { flags = "", exact }: PrepareOptions,
): Prepared {
  checkFlags(flags);
  const { source, changes } = exact ? { source: original, changes: [] } : tidy(original, language.codePage);
  const couldMatter = changes.some((change) => change !== FINAL_NEWLINE || !language.freeForm);
  return {
    solution: { language, flags, source: asBuffer(source) },
    untidied: couldMatter ? { language, flags, source: original } : undefined,
    notice: tidyNotice(file, changes),
  };
}

export const isWithin = (sourceKiB: number, { source }: Solution) => source.length <= sourceKiB * 1024;

export function requireWithin(sourceKiB: number, file: string, solution: Solution): void {
  if (isWithin(sourceKiB, solution)) return;
  throw new SourceTooLargeError(
    `${file}: ${grouped(solution.source.length)} bytes is over this challenge's limit of ${sourceKiB} KiB (sourceKiB). Shorten it.`,
  );
}
