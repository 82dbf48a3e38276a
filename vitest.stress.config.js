import { defineConfig } from "vitest/config";
import main, { STRESS } from "./vitest.config.js";

export default defineConfig({
  ...main,
  test: { ...main.test, include: [STRESS], exclude: [], maxWorkers: "100%" },
});
