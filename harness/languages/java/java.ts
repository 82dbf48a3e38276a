import { shellLine } from "../../text/shell.ts";
import { encodeAsWords, runInHex, startWithRequests, treeAsWords } from "../driver.ts";
import type { FunctionPlan, Job, Language, ProgramPlan } from "../language.ts";
import { treesOf } from "../plans.ts";
import { processPerCase } from "../process-per-case.ts";
import compiler from "./Compile.java?raw";
import functions from "./Functions.java?raw";
import { outline } from "./outline.ts";
import programs from "./Programs.java?raw";
import solution from "./Solution.java?raw";
import values from "./Values.java?raw";
import { variantFiles } from "./variants.ts";

// These start soonest, and use the fewest threads.
const JVM = "-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Xms8m -Xss8m -Dfile.encoding=UTF-8";
/** What the JVM needs beside its heap. */
const OVERHEAD_MIB = 64;
// A new class loader would not undo these, or they end or go round the JVM's System.in and System.out.
const NEEDS_OWN_JVM =
  /exit|Runtime|Thread|Timer|Executor|Future|Process|File|Path|Formatter|Print(Writer|Stream)|Propert|Security|setDefault|setErr|reflect|forName|getDeclared|getMethod|\\u/;

const compile = (job: Job) => `${job.tool} ${JVM} -Xmx1g "$box/Compile.java" "$box"`;

function run(job: Job, driver: string): string {
  const heapMiB = Math.max(16, job.memoryMiB - OVERHEAD_MIB);
  return `${job.tool} ${JVM} -Xmx${heapMiB}m ${shellLine(job.flags)} -cp "$box/built" golf.${driver}`;
}

const SHARED = { "Compile.java": compiler, "golf/Solution.java": solution };

function asProgram(job: Job): ProgramPlan {
  const files = { ...SHARED, "golf/Programs.java": programs, "solution/solution.java": job.text };
  if (NEEDS_OWN_JVM.test(job.text)) {
    const command = `${run(job, "Programs")} once "$@"`;
    return processPerCase({ files, compile: compile(job), command, startupMs: 120 });
  }
  return {
    kind: "program",
    files,
    compile: compile(job),
    start: startWithRequests(run(job, "Programs")),
    reloads: true,
    startupMs: 40,
    request: runInHex,
  };
}

function asFunction(job: Job): FunctionPlan {
  const trees = treesOf(job);
  return {
    kind: "function",
    files: {
      ...SHARED,
      "golf/Functions.java": functions,
      "golf/Values.java": values,
      ...variantFiles(outline(job.text), job.signatures),
    },
    compile: compile(job),
    start: startWithRequests(run(job, "Functions")),
    load: ["load L", trees.length, ...trees.map(treeAsWords)].join(" "),
    reloads: true,
    encode: encodeAsWords,
  };
}

export const java: Language = {
  id: "java",
  name: "Java",
  extensions: ["java"],
  tool: {
    commands: ["java"],
    version: ["-version"],
    needs: ["javac"],
    mounts: ["/etc/java*"],
    install: "sudo apt-get install default-jdk-headless",
  },
  freeFlags: [],
  freeForm: true,
  selfTest: 'interface M{static void main(String[]a){System.out.print("ok");}}',
  plans(job) {
    const isProgram = /\bvoid\s+main\s*\(/.test(job.text) && treesOf(job).length === 0;
    return [isProgram ? asProgram(job) : asFunction(job)];
  },
  truthy: (value) => value === true,
  outOfMemory: /\bOutOfMemoryError\b/,
};
