import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { embedForVite } from "./scripts/embed.js";

/** Both suites load these files, and each takes its own languages from their tables: see harness/testing/suites.ts. */
export const MATRIX = "harness/**/*.matrix.test.ts";
/** These files have none of the languages that `npm test` covers in depth. */
export const OTHERS = "harness/**/*.others.test.ts";
/** These files keep every core busy, or kill golf again and again. `npm run test:stress` runs them. */
export const STRESS = "harness/**/*.stress.test.ts";

export default defineConfig({
  plugins: [embedForVite],
  test: {
    include: ["harness/**/*.test.ts", "challenges/**/*.test.ts"],
    exclude: [OTHERS, STRESS],
    provide: { suite: "main" },
    globalSetup: "harness/testing/own-cache.ts",
    // These only bound a hang. No test asserts on speed.
    testTimeout: 240_000,
    hookTimeout: 240_000,
    expect: { poll: { timeout: 60_000 } },
    // A worker imports the harness once for all of its files, so a test must undo what it changes in its process.
    isolate: false,
    unstubEnvs: true,
    restoreMocks: true,
    // Node reads these certificates at every start, which doubles the time that it takes.
    env: { NODE_EXTRA_CA_CERTS: "" },
    // One more than the cores, since many tests wait for a timer.
    maxWorkers: availableParallelism() + 1,
    // Starting a process copies the worker's page tables, so a small heap makes each of the many sandboxes cheaper.
    execArgv: ["--heap-growing-percent=25"],
  },
});
