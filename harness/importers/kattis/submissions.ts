import type { ExampleSolution } from "../imported.ts";
import type { Constants } from "./constants.ts";
import { asWholeProgram, endingOf } from "./languages.ts";
import type { Package } from "./package.ts";
import { readProgram } from "./program.ts";

const CLAIMS = new Map<string, ExampleSolution["claim"]>([
  ["accepted", "right"],
  ["wrong_answer", "wrong"],
  ["rejected", "failing"],
  ["time_limit_exceeded", "failing"],
  ["run_time_error", "failing"],
  ["brute_force", "failing"],
  ["partially_accepted", "failing"],
]);

/** The example submissions that are one file each. */
export function readSubmissions(problem: Package, constants: Constants): ExampleSolution[] {
  const leaveOut = (path: string, reason: string): [] => {
    problem.notCarried.push(`${path}: ${reason}.`);
    return [];
  };
  return problem.names("submissions").flatMap((group) => {
    const folder = `submissions/${group}`;
    const claim = CLAIMS.get(group);
    if (!claim) return leaveOut(folder, "golf goes by the standard folders alone");
    return problem.names(folder).flatMap((entry) => {
      const path = `${folder}/${entry}`;
      const sources = readProgram(problem, path, constants);
      if (typeof sources === "string") return leaveOut(path, sources);
      const [only, ...others] = sources;
      if (!only || others.length > 0) return leaveOut(path, "a solution must be one file");
      const [file, source] = only;
      const name = `${group}-${entry.replace(/\.[^.]*$/, "")}`;
      const extension = endingOf(file, source);
      return { path, name, extension, source: asWholeProgram(source, extension), claim };
    });
  });
}
