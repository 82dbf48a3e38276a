import type { Plan } from "../languages/language.ts";
import { Box } from "../sandbox/box.ts";
import { isRefusal } from "../sandbox/refusal.ts";
import { runOnce } from "../sandbox/run-once.ts";
import { STARTED_OTHER_LANGUAGE } from "../session/protocol.ts";
import { decodeShowingBytes } from "../text/bytes.ts";
import { isSentSignal } from "./ending.ts";
import { confinementOf, type Environment } from "./environment.ts";

export const COMPILE_LIMITS = { seconds: 60, memoryMiB: 2048, outputMiB: 64, scratchMiB: 512 };

/** How a shell or a compiler reports that a process which it started was killed. */
const CHILD_WAS_KILLED =
  /\b(Killed|Terminated)\b|\bSIG(KILL|TERM)\b|\bsignal:? (9|15|killed|terminated)\b|exit code:? -(9|15)\b/;

export interface BuildFailure {
  message: string;
  stderr: string;
  isOverLimits: boolean;
  /** The compiler was killed, perhaps from outside. */
  isUnexplained: boolean;
}

export function boxWith(files: Plan["files"]): Box {
  const box = new Box();
  try {
    for (const [name, content] of Object.entries(files)) box.write(name, content);
  } catch (error) {
    box.remove();
    throw error;
  }
  return box;
}

/** What a plan's box needs beside the plan's own files. */
export async function prebuiltFiles({ prebuild }: Plan, environment: Environment): Promise<Plan["files"]> {
  return prebuild ? { prebuilt: await environment.prebuilt(prebuild) } : {};
}

/** Runs a compile script in a sandbox of its own. What it prints becomes the box's file `built`. */
export async function compileInto(
  box: Box,
  script: string,
  environment: Environment,
  go?: Promise<boolean>,
): Promise<BuildFailure | undefined> {
  const { seconds, memoryMiB, outputMiB, scratchMiB } = COMPILE_LIMITS;
  const confinement = {
    ...confinementOf(environment, box, script, "compile"),
    cpuSeconds: seconds,
    memoryMiB,
    scratchMiB,
  };
  const { status, stdout, stderr, breach } = await runOnce(confinement, outputMiB * 2 ** 20, go);
  if (status === 0 && !breach) return void box.write("built", stdout);
  const cause = breach
    ? ` within the compiler's limits of ${seconds} s, ${memoryMiB} MiB and a ${outputMiB} MiB result`
    : "";
  return {
    message: isRefusal(status) ? STARTED_OTHER_LANGUAGE : `did not compile${cause}`,
    stderr: decodeShowingBytes(stderr).replaceAll(`${box.files}/`, "").replaceAll("/box/", ""),
    isOverLimits: breach !== undefined,
    isUnexplained: !breach && (isSentSignal(status) || CHILD_WAS_KILLED.test(stderr.toString())),
  };
}
