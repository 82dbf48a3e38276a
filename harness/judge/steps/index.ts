import { ownFile } from "./own-file.ts";
import { score } from "./score.ts";
import type { Step } from "./step.ts";
import { variants } from "./variants.ts";

/** In the order in which they are taken. */
export const STEPS: readonly Step[] = [ownFile, variants, score];
