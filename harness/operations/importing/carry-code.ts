// A source's own code is tried here before it is kept, so that what cannot run on this machine is named and left out.

import { expectedClaims } from "../../challenge/cases.ts";
import { isTypeScript } from "../../challenge/code-files.ts";
import type { Task } from "../../challenge/task.ts";
import { isForeseen, MissingToolError, SolutionError } from "../../errors.ts";
import type { ExampleSolution, Imported, ImportedChecker } from "../../importers/imported.ts";
import { judgePrepared, type Report } from "../../judge/report.ts";
import { languageOfFile } from "../../languages/index.ts";
import type { Runner } from "../../runner/runner.ts";
import { prepareToJudge, requireWithin } from "../../solution/prepare.ts";
import { plural } from "../../text/phrases.ts";
import type { Draft, Remarks } from "./draft.ts";

const withoutStop = (sentence: string) => sentence.replace(/\.$/, "");

function leaveOutChecker({ path }: ImportedChecker, reason: string, { notCarried }: Remarks): void {
  notCarried.push(
    `The custom validator (${path}): ${withoutStop(reason)}. Output is compared with the .ans files, so another right answer fails until you write check.ts or check.py.`,
  );
}

/** For each case, whether the checker rejects its expected answer. */
async function rejections(task: Task): Promise<boolean[]> {
  const objections = await task.objections(expectedClaims([...task.fixed, ...task.hidden]), Buffer.alloc(0));
  return objections.map((each) => each !== undefined);
}

export async function carryChecker(
  draft: Draft,
  checker: ImportedChecker,
  { cases, hidden }: Imported,
  remarks: Remarks,
): Promise<void> {
  if ("obstacle" in checker) return leaveOutChecker(checker, checker.obstacle, remarks);
  const { file } = checker;
  draft.write({ [file]: checker.source([]) });
  let isHeld: boolean[];
  try {
    isHeld = await draft.withTask(rejections);
  } catch (error) {
    if (!isForeseen(error)) throw error;
    draft.remove(file);
    return leaveOutChecker(checker, `it does not run here: ${error.message}`, remarks);
  }
  if (!isHeld.includes(true)) return;
  // An .ans file may be empty, or a hint for the validator, but golf takes "expected" for a right answer.
  const all = [...cases, ...hidden].map((item, at) => (isHeld[at] ? { ...item, expected: undefined } : item));
  draft.write({ [file]: checker.source(isHeld) });
  draft.writeCases(all.slice(0, cases.length), all.slice(cases.length));
  remarks.notCarried.push(
    `"expected" in ${plural(isHeld.filter(Boolean).length, "case")}, where the validator rejects the .ans file as output. ${file} holds those files.`,
  );
}

/** Its report, or why it cannot be judged here. */
async function judgeExample(runner: Runner, task: Task, example: ExampleSolution): Promise<Report | string> {
  const { extension, source } = example;
  const { workspace, limits } = task.challenge;
  const file = `solution.${extension}`;
  const language = languageOfFile(file, workspace.languages);
  if (!language) return `golf has no language for .${extension} files`;
  try {
    const prepared = await prepareToJudge(file, Buffer.from(source), language, { alone: true });
    requireWithin(limits.sourceKiB, file, prepared.solution);
    const { report } = await judgePrepared(runner, task, prepared, ["import"], { terse: true });
    return report.verdict === "compile-error" ? `it does not compile here as ${language.name}` : report;
  } catch (error) {
    if (error instanceof MissingToolError || error instanceof SolutionError) return error.message;
    throw error;
  }
}

/** Keeps the first right solution in each language as a reference, and puts the failing ones into wrong/. */
export async function carrySolutions(
  draft: Draft,
  runner: Runner,
  solutions: ExampleSolution[],
  { notCarried, warnings }: Remarks,
): Promise<void> {
  if (solutions.length === 0) return;
  const kept = new Map<string, string>();
  await draft.withTask(async (task) => {
    for (const example of solutions) {
      const { path, name, extension, source, claim } = example;
      const leaveOut = (reason: string) => notCarried.push(`${path}: ${withoutStop(reason)}.`);
      const file = claim === "right" ? `reference.${extension}` : `wrong/${name}.${extension}`;
      const report = await judgeExample(runner, task, example);
      if (typeof report === "string") {
        leaveOut(report);
      } else if (claim === "right" && report.verdict !== "pass") {
        warnings.push(
          `${path} should pass, but gets ${report.verdict} (${report.failure?.message}), so it is left out. Check the limits and "compare".`,
        );
      } else if (claim === "failing" && report.verdict === "pass") {
        leaveOut("it passes here, where the limits differ and a crash after the right output is no failure");
      } else if (kept.has(file) || (claim === "right" && isTypeScript(file))) {
        leaveOut(`it ${claim === "right" ? "passes" : "fails"} as it should, but ${file} is taken`);
      } else {
        kept.set(file, source);
        if (claim === "wrong" && report.verdict === "pass")
          warnings.push(`${path} should be wrong, but passes. Add a case that rejects ${file}.`);
      }
    }
  });
  draft.write(Object.fromEntries(kept));
}
