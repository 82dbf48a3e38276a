import { shellLine } from "../../text/shell.ts";
import { encodeAsWords, startWithRequests } from "../driver.ts";
import type { FunctionPlan, Job, Language, ProgramPlan } from "../language.ts";
import { takesInput, takesSeveral, treesOf } from "../plans.ts";
import { processPerCase } from "../process-per-case.ts";
import { callerModules, entriesOf, solutionModule } from "./modules.ts";
import { type Outline, outline } from "./outline.ts";
import runtime from "./Runtime.hs?raw";

// Without its timer (-V0), the runtime does not wait for a last tick as it ends.
const ghc = (job: Job, inputs: string) =>
  `${job.tool} --make -v0 -w -rtsopts=ignoreAll -with-rtsopts=-V0 -outputdir . ${inputs} -o built >&2 && cat built`;

function asProgram(job: Job): ProgramPlan {
  return processPerCase({
    files: { "solution.hs": job.text },
    // A dynamic link is quicker to make, and a static one to start.
    compile: ghc(job, `${takesInput(job) ? "" : "-dynamic"} ${shellLine(job.flags)} "$box/solution.hs"`),
    command: '"$box/built" "$@"',
    startupMs: 5,
  });
}

function asFunction(job: Job, shape: Outline, flags: string[]): FunctionPlan {
  return {
    kind: "function",
    files: {
      "Solution.hs": solutionModule(shape, flags),
      "Runtime.hs": runtime,
      ...callerModules(entriesOf(shape, job.signatures), job.signatures),
    },
    compile: ghc(job, '-dynamic -i"$box" "$box/Main.hs"'),
    start: startWithRequests('"$box/built"'),
    reloads: true,
    encode: encodeAsWords,
    styles: takesSeveral(job) ? ["curried", "packed"] : ["plain"],
    strings: ["string"],
    outputs: [["return", "stdout"]],
  };
}

export const haskell: Language = {
  id: "haskell",
  name: "Haskell",
  aliases: ["ghc"],
  extensions: ["hs"],
  tool: {
    commands: ["ghc"],
    version: ["--numeric-version"],
    mounts: ["/var/lib/ghc"],
    install: "sudo apt-get install ghc",
  },
  freeFlags: ["-O", "-O1", "-O2"],
  freeForm: true,
  selfTest: 'main=putStr"ok"',
  plans(job) {
    const shape = outline(job.text);
    const isProgram = shape.names.includes("main") && treesOf(job).length === 0;
    if (isProgram) return [asProgram(job)];
    // `f=sum` only has a type once something calls it, and the callers are in other modules.
    const needsCaller = shape.expressions.length === 0 && shape.pointFree.length > 0;
    const fallback = needsCaller
      ? asFunction(job, shape, [...job.flags, "-XNoMonomorphismRestriction"])
      : undefined;
    return [{ ...asFunction(job, shape, job.flags), fallback }];
  },
  truthy: (value) => value === true,
  outOfMemory: /out of memory|heap overflow|Unable to commit/i,
};
