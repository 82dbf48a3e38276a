import { shellLine } from "../../text/shell.ts";
import type { FunctionPlan, Job, Language, ProgramPlan } from "../language.ts";
import { treesOf } from "../plans.ts";
import { processPerCase } from "../process-per-case.ts";
import { adapterSource } from "./adapter.ts";
import { encodeCall, hasGrid } from "./arguments.ts";
import { type Definition, findDefinitions } from "./definitions.ts";
import runtime from "./runtime.c?raw";

// gcc 14 and clang 16 refuse implicit int unless told otherwise. Low addresses let a pointer pass through an int.
const GOLF_RULES = [
  "-std=gnu17 -O0 -w -fpermissive -fcommon -fno-stack-protector -U_FORTIFY_SOURCE -pipe",
  "-Wno-implicit-int -Wno-implicit-function-declaration -Wno-int-conversion -Wno-incompatible-pointer-types",
  process.platform === "linux" ? "-fno-pie -no-pie" : "",
].join(" ");

const link = (job: Job, inputs: string) =>
  `${job.tool} ${GOLF_RULES} ${inputs} ${shellLine(job.flags)} -lm -o built >&2 && cat built`;

function asProgram(job: Job): ProgramPlan {
  return processPerCase({
    files: { "solution.c": job.source },
    compile: link(job, '"$box/solution.c"'),
    command: '"$box/built" "$@"',
    startupMs: 2,
  });
}

function asFunction(job: Job, definitions: Definition[]): FunctionPlan {
  return {
    kind: "function",
    files: {
      "solution.c": job.source,
      "adapter.c": adapterSource(definitions, job.signatures),
      "runtime.c": runtime,
    },
    // The runtime is compiled apart, so that neither its headers nor the golfer's -D reach the other.
    compile: `${job.tool} -w -c "$box/runtime.c" && ${link(job, '"$box/adapter.c" runtime.o')}`,
    start: 'exec "$box/built"',
    encode: (call) => encodeCall(call, job.signatures),
    styles: job.signatures.some(hasGrid) ? ["plain", "packed"] : ["plain"],
    strings: ["string"],
    // Reading a returned int as a string would crash a function that prints.
    outputs: [["return"], ["stdout", "mutate"], ["pointer"]],
    // A helper's prototype may refuse the challenge's arguments.
    fallback: definitions.length > 1 ? asFunction(job, definitions.slice(0, 1)) : undefined,
  };
}

export const c: Language = {
  id: "c",
  name: "C (gcc)",
  aliases: ["gcc"],
  extensions: ["c"],
  tool: { commands: ["gcc", "cc"], version: ["--version"], install: "sudo apt-get install gcc libc6-dev" },
  freeFlags: [
    "-lm",
    "-w",
    "-O0",
    "-O",
    "-O1",
    "-O2",
    "-O3",
    "-ansi",
    "-std=c89",
    "-std=c99",
    "-std=c11",
    "-std=gnu89",
  ],
  freeForm: true,
  selfTest: 'main(){puts("ok");}',
  plans(job) {
    if (treesOf(job).length) return [asFunction(job, [{ name: "", kind: "old-style", params: 0 }])];
    const definitions = findDefinitions(job.text, job.flags);
    const hasMain = /\bmain\b/.test(`${job.text} ${job.flags.join(" ").replaceAll("-D", " ")}`);
    return [
      ...(hasMain || definitions.length === 0 ? [asProgram(job)] : []),
      ...(definitions.length > 0 ? [asFunction(job, definitions)] : []),
    ];
  },
  truthy: Boolean,
};
