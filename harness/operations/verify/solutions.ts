// Proves that the challenge's references pass the judge, and that everything in wrong/ fails it.

import { join } from "node:path";
import { hasFile } from "../../challenge/challenge.ts";
import { parSolution } from "../../challenge/code.ts";
import { isReference } from "../../challenge/code-files.ts";
import type { Task } from "../../challenge/task.ts";
import { entriesOf } from "../../files/read.ts";
import { judgePrepared, type SolutionReport } from "../../judge/report.ts";
import { languageOfFile } from "../../languages/index.ts";
import { seemsPresent } from "../../languages/toolchains/toolchain.ts";
import type { Runner } from "../../runner/runner.ts";
import { prepareToJudge, readSource } from "../../solution/prepare.ts";
import type { Solution } from "../../solution/solution.ts";
import { plural } from "../../text/phrases.ts";
import { brief, caseLabel, type Outcome, type Seeds, type Step, when } from "./step.ts";

function describeFailure({ report: { verdict, failure }, failedCase }: SolutionReport): string {
  const place =
    failedCase?.origin === "hidden" ? caseLabel(failedCase) : failure?.input && brief(failure.input);
  const variant = failure?.variant ? `, as variant ${failure.variant.number}` : "";
  return (place ? `${verdict} on ${place}` : verdict) + variant;
}

function expectPass(checked: SolutionReport): Outcome {
  const { verdict, cases, failure, seed } = checked.report;
  if (verdict === "pass") return ["ok", `passes ${plural(cases.total, "case")}`];
  return ["failed", `${describeFailure(checked)}: ${failure?.message} (seed ${seed})`];
}

function expectFailure(checked: SolutionReport): Outcome {
  const { verdict, convention } = checked.report;
  if (verdict === "pass") return ["failed", "passes. Add a case that rejects it"];
  return convention ? ["ok", describeFailure(checked)] : ["note", `${verdict}, so it tests no case`];
}

export function solutionSteps(task: Task, runner: Runner, seeds: Seeds): Step[] {
  const { challenge } = task;
  const { folder, workspace } = challenge;
  const fileStep = (
    file: string,
    on: Task,
    onSeeds: [string, ...string[]],
    expect: (checked: SolutionReport) => Outcome,
  ): Step => [
    file,
    async () => {
      const language = languageOfFile(file, workspace.languages);
      if (!language) return ["note", "no language has this extension, so it was not run"];
      // Few machines have every language, and the challenge works without this file.
      if (!language.core && !language.definition && !(await seemsPresent(language)))
        return ["note", `${language.name} is not installed, so it was not run`];
      const prepared = await prepareToJudge(join(folder, file), readSource(join(folder, file)), language, {});
      return expect(await judgePrepared(runner, on, prepared, onSeeds, { terse: true }));
    },
  ];
  const judgePar = async () => {
    const solution = (await parSolution(challenge)) as Solution;
    return expectPass(await judgePrepared(runner, task.forReference, { solution }, seeds, { terse: true }));
  };
  const filesIn = (path: string) =>
    entriesOf(join(folder, path)).flatMap((entry) =>
      entry.isFile() && !entry.name.startsWith(".") ? [entry.name] : [],
    );
  const references = filesIn("").filter((name) => isReference(challenge, name) && name !== "reference.ts");
  return [
    ...when(hasFile(challenge, "reference.ts"), ["par.js", judgePar]),
    ...references.map((file) => fileStep(file, task.forReference, seeds, expectPass)),
    ...filesIn("wrong").map((name) => fileStep(`wrong/${name}`, task, [seeds[0]], expectFailure)),
  ];
}
