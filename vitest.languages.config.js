import { defineConfig } from "vitest/config";
import main, { MATRIX, OTHERS } from "./vitest.config.js";

export default defineConfig({
  ...main,
  test: {
    ...main.test,
    include: [MATRIX, OTHERS],
    exclude: [],
    provide: { suite: "languages" },
    // These tests seldom wait, so more workers than cores gain nothing.
    maxWorkers: "100%",
  },
});
