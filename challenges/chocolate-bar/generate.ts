import type { GenerateAll } from "../../harness/challenge/hooks.ts";
import { MAX_SQUARES } from "./validate.ts";

export const all: GenerateAll<[n: number]> = () => Array.from({ length: MAX_SQUARES }, (_, at) => [at + 1]);
