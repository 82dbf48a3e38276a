import { kindOf } from "../../challenge/kinds/index.ts";
import { utf8 } from "../../text/utf8.ts";
import { type Disguise, judgeSeeds } from "../judge-seeds.ts";
import type { Passed, Step } from "./step.ts";

async function readsOwnFile({ host, task, solution, judgement }: Passed): Promise<boolean> {
  const failsWith = async (disguise: Disguise) => {
    const options = { only: judgement.convention ?? {}, terse: true, ...disguise };
    return (await judgeSeeds(host, task, solution, [judgement.seed], options)).verdict !== "pass";
  };
  if (!(await failsWith({ hidesSource: true }))) return false;
  if (await host.canHideSource(solution.language)) return true;
  // This interpreter needs an ordinary file. Blank lines at its end change only what a reader of the file prints.
  return failsWith({ source: Uint8Array.from([...solution.source, ...utf8("\n\n")]) });
}

/** A solution that gives its own source must not have read it from its file. */
export const ownFile: Step = {
  appliesTo: (task) => kindOf(task.challenge).ownSource !== undefined,
  async run(passed) {
    const { judgement } = passed;
    if (!(await readsOwnFile(passed))) return judgement;
    const failure = { message: "reads its own source from its file, which a quine must not do" };
    return { ...judgement, verdict: "wrong", cases: { ...judgement.cases, passed: 0 }, failure };
  },
};
