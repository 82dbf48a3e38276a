import type { Generate } from "../../harness/challenge/hooks.ts";

/** The moon always covers some of the sun. */
const generate: Generate<[x: number, y: number]> = (random) => [random.int(16, 112), random.int(16, 112)];

export default generate;
