import type { Language, Prebuild } from "../languages/language.ts";
import type { Step } from "../languages/toolchains/own-commands.ts";
import type { Toolchain } from "../languages/toolchains/toolchain.ts";
import type { View } from "../languages/toolchains/view.ts";
import type { Limits } from "../model/limits.ts";
import type { Box } from "../sandbox/box.ts";
import type { Confinement, Sandbox } from "../sandbox/sandbox.ts";

/** Where, with what and under which limits code runs. */
export interface Environment {
  language: Language;
  toolchain: Toolchain;
  sandbox: Sandbox;
  /** What the code sees of the machine at this step. */
  view(step: Step): View;
  limits: Limits;
  prebuilt(prebuild: Prebuild): Promise<Buffer>;
}

export function confinementOf(environment: Environment, box: Box, script: string, step: Step): Confinement {
  const { toolchain, sandbox, limits } = environment;
  // Far above any limit that the watchdog keeps; it only matters if the watchdog is gone.
  const cpuSeconds = (8 * (limits.totalMs + limits.caseMs)) / 1000 + 60;
  return {
    ...environment.view(step),
    sandbox,
    box,
    script,
    path: toolchain.path,
    cpuSeconds,
    memoryMiB: limits.memoryMiB,
  };
}
