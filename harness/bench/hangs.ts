import { spawn } from "node:child_process";
import { once } from "node:events";
import { DEFAULT_LIMITS } from "../model/limits.ts";
import { PLAIN_ENV, type Row, type Workbench, writeChallenge, writeFile } from "./measure.ts";

const LOOPS = [
  ["a JavaScript function", "a.js", "(a,b)=>{for(;;);}"],
  ["a Python program", "a.py", "input()\nwhile 1:0"],
  ["a C program", "a.c", "main(){for(;;);}"],
  ["a Ruby program", "a.rb", "gets;loop{}\n"],
  ["a Bash program", "a.sh", "for((;;)){ :;}\n"],
  ["a Haskell function", "a.hs", "a#b=last[a..]+b"],
  ["a Java function", "a.java", "(a,b)->{for(;;);}"],
] as const;

export async function hangRows({ golf, folder }: Workbench): Promise<Row[]> {
  const cases = Array.from({ length: 20 }, (_, a) => ({ input: [a, 3], expected: a + 3 }));
  writeChallenge(folder, "add", ["int", "int"], "int", cases);
  const rows: Row[] = [];
  for (const [what, file, source] of LOOPS) {
    writeFile(folder, file, source);
    const started = performance.now();
    const check = spawn(process.execPath, [golf, "check", "add", file, "--json"], {
      cwd: folder,
      env: PLAIN_ENV,
    });
    let [printed, toldMs] = ["", Number.POSITIVE_INFINITY];
    check.stdout.on("data", (chunk) => {
      printed += chunk;
    });
    check.stderr.on("data", (chunk) => {
      if (String(chunk).includes("Still running")) toldMs = Math.min(toldMs, performance.now() - started);
    });
    await once(check, "close");
    if (JSON.parse(printed).verdict !== "timeout") throw new Error(`${source} did not time out: ${printed}`);
    rows.push(
      {
        work: `an endless loop in ${what}, to its verdict`,
        measuredMs: performance.now() - started,
        baseline: "caseMs",
        baselineMs: DEFAULT_LIMITS.caseMs,
        target: { atMost: 2.5 },
      },
      {
        work: "the same, until its input is shown",
        measuredMs: toldMs,
        baseline: "caseMs",
        baselineMs: DEFAULT_LIMITS.caseMs,
        target: { atMost: 0.5 },
      },
    );
  }
  return rows;
}
