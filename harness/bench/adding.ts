import { medians, type Row, runNode, type Workbench, writeChallenge, writeFile } from "./measure.ts";
import { saveToVerdict } from "./watching.ts";

const COMPILED = [["Java", "a.java", "(a,b)->a+b"]] as const;

/** The simplest challenge with 1,000 random cases, where all the time is the harness's own. */
export async function addingRows({ golf, folder }: Workbench): Promise<Row[]> {
  writeChallenge(folder, "add", ["int", "int"], "int", [{ input: [2, 3], expected: 5 }]);
  writeFile(folder, "challenges/add/reference.ts", "export default (a: number, b: number) => a + b;");
  writeFile(folder, "challenges/add/generate.ts", "export default (r) => [r.int(0, 9999), r.int(0, 9999)];");
  const checkOf = (file: string, answer: string) => {
    writeFile(folder, file, answer);
    const check = [golf, "check", "add", file, "--sandbox", "required"];
    // Compiles the challenge's code and finds the tool, as a golfer's first check does.
    runNode(check, folder);
    return check;
  };
  const inJavaScript = checkOf("a.js", "(a,b)=>a+b");
  const [coldMs = 0, nodeMs = 0] = await medians(
    21,
    { run: () => runNode(inJavaScript, folder) },
    { run: () => runNode(["-e", "0"], folder, {}) },
  );
  const rows: Row[] = [
    {
      work: "cold check of (a,b)=>a+b",
      baseline: "node -e 0",
      measuredMs: coldMs,
      baselineMs: nodeMs,
      target: { atMost: 6 },
    },
  ];
  for (const [name, file, answer] of COMPILED) {
    const check = checkOf(file, answer);
    const sitting = { check, folder, file, answer, rounds: 3, typingMs: 3000 };
    const [measuredMs = 0, baselineMs = 0] = await saveToVerdict(sitting, () => runNode(check, folder));
    rows.push({
      work: `--watch in ${name}, from save to verdict`,
      baseline: "a cold check",
      measuredMs,
      baselineMs,
      target: { atMost: 0.5 },
    });
  }
  return rows;
}
