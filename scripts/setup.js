// Installs what is missing or out of date, then builds. `npm start` and `npm test` run this first.
import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";

const changedAt = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json") - 1000) {
  // Installing builds too, through the prepare script.
  execFileSync("npm", ["ci", "--include=dev", "--no-audit", "--no-fund"], { stdio: ["ignore", 2, 2] });
} else {
  await import("./build.js");
}
