import type { GenerateAll } from "../../harness/challenge/hooks.ts";
import { MAX_STEPS } from "./validate.ts";

export const all: GenerateAll<[n: number]> = () => Array.from({ length: MAX_STEPS + 1 }, (_, n) => [n]);
