import { defineConfig } from "vitest/config";
import full from "./vitest.config.js";

// A cut through every layer that takes about a minute: the real sandbox and server, but no compiler, browser or Redis.
const QUICK = [
  "layers",
  "{files,model,solution}/**/*",
  "present/{failure-fields,report-wording}",
  "judge/{grading,search,deferring}",
  "contest/ranking/*",
  "contest/submissions/{arrival,rejected}",
  "operations/{rules,submit,syntax-errors}",
  "importers/arc/*",
  "web/{downloads,escaping,export,secrecy}",
  "cli/bad-input",
  "server/submitting",
  "compatibility/routes",
];

export default defineConfig({
  ...full,
  test: { ...full.test, include: QUICK.map((name) => `harness/${name}.test.ts`) },
});
