// Refuses options that leave no way to call a solution, and says which to change.

import { kindOf } from "../challenge/kinds/index.ts";
import { SolutionError } from "../errors.ts";
import type { Language } from "../languages/language.ts";
import { whyOnlyPrograms } from "../languages/plans.ts";
import type { Convention } from "../model/convention.ts";
import { DEFAULT_IO } from "../model/io.ts";
import type { Executable } from "../session/session.ts";
import { clip } from "../text/phrases.ts";
import { didYouMean } from "../text/suggest.ts";
import type { Builds } from "./convention-list.ts";
import type { TaskToJudge } from "./task.ts";

export const echoesSource = ({ plan }: Executable) => plan.kind === "program" && plan.isLiteral === true;

/** The executables that the options and the challenge allow. */
export function usableAmong(
  { executables: all, signatures }: Builds,
  task: TaskToJudge,
  language: Language,
  overrides: Convention,
): Executable[] {
  const { format, kind, entry } = overrides;
  const formats = task.layouts.map(({ name }) => name);
  if (format !== undefined && !formats.includes(format)) {
    throw new SolutionError(
      `Unknown format "${format}".${didYouMean(format, formats) || ` Use one of: ${formats.join(", ")}.`}`,
    );
  }
  const isNested = task.challenge.shape.kind === "several";
  const { takesOnlyPrograms, ownSource } = kindOf(task.challenge);
  if (takesOnlyPrograms && (kind === "function" || entry !== undefined))
    throw new SolutionError(
      `A ${task.challenge.kind} challenge takes whole programs. Leave out --kind and --entry.`,
    );
  const wanted = takesOnlyPrograms ? "program" : isNested || entry !== undefined ? "function" : kind;
  const usable = all.filter(
    (each) => each.plan.kind === (wanted ?? each.plan.kind) && !(ownSource && echoesSource(each)),
  );
  if (usable.length > 0) return usable;
  // It gets a verdict, as a function would in a language where any source is also a program.
  if (takesOnlyPrograms) return [];
  const onlyPrograms = whyOnlyPrograms(language, signatures.all);
  if (onlyPrograms) throw new SolutionError(onlyPrograms);
  const why = isNested ? "this challenge asks for named functions" : "the options ask for one";
  throw new SolutionError(`This ${language.name} source cannot run as a ${wanted}, and ${why}.`);
}

/** For a search that had no convention to try. */
export function nothingToTry(
  executables: Executable[],
  task: TaskToJudge,
  { entry }: Convention,
): SolutionError {
  const names = executables.flatMap(({ entries }) => entries).filter(Boolean);
  if (entry !== undefined && !names.includes(entry)) {
    const listed = names.length ? ` It defines: ${clip(names.join(", "), 500)}.` : " Leave it out.";
    return new SolutionError(
      `--entry ${entry}: the source defines no function of that name.${didYouMean(entry, names) || listed}`,
    );
  }
  const { io = DEFAULT_IO } = task.challenge;
  return new SolutionError(
    `No calling convention fits these options in this language, on this challenge, whose io is ${io}. Leave some of them out.`,
  );
}
