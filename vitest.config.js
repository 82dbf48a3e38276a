import { defineConfig } from "vitest/config";
import { embedForVite } from "./scripts/embed.js";

export default defineConfig({
  plugins: [embedForVite],
  test: {
    include: ["harness/**/*.test.ts", "challenges/**/*.test.ts"],
    // These only bound a hang. No test asserts on speed.
    testTimeout: 240_000,
    hookTimeout: 240_000,
    // Tests mostly wait for sandboxes.
    maxWorkers: "100%",
  },
});
