import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { REFERENCE_LANGUAGE } from "../languages/index.ts";
import { medians, peakMiB, type Row, runNode, type Workbench } from "./measure.ts";
import { SAMPLE, sandboxPerCase } from "./per-case.ts";
import { saveToVerdict } from "./watching.ts";

/** Always this one, since a shorter entry may be slower. */
export const ANSWER = "solutions/floor-tiling/house/118-3bb86b91ea.js";

export async function checkingRows({ golf, repository, folder }: Workbench): Promise<Row[]> {
  cpSync(join(repository, "challenges/floor-tiling"), join(folder, "challenges/floor-tiling"), {
    recursive: true,
  });
  const answer = readFileSync(join(repository, ANSWER), "utf8");
  writeFileSync(join(folder, "answer.js"), answer);
  const check = [golf, "check", "floor-tiling", "answer.js", "--sandbox", "required"];
  const cold = { run: () => runNode(check, folder) };
  const bareNode = () => runNode(["-e", "0"], folder, {});
  // Compiles the challenge's code, as a golfer's first check does.
  cold.run();

  const [coldMs = 0, nodeMs = 0] = await medians(21, cold, { run: bareNode });
  const [watchMs = 0, nodeAgainMs = 0] = await saveToVerdict(
    { check, folder, file: "answer.js", answer, rounds: 15, typingMs: 500 },
    bareNode,
  );
  const script = `console.log((0,eval)(${JSON.stringify(answer)})("aabaab\\nabaa\\naaba"))`;
  const perCase = () =>
    sandboxPerCase(REFERENCE_LANGUAGE.id, { "case.js": script }, (node) => `${node} "$box/case.js"`);
  const [againMs = 0, sampleMs = 0] = await medians(3, cold, { run: perCase });
  const work = "cold check of floor-tiling, JavaScript function";
  return [
    {
      work,
      baseline: "node -e 0",
      measuredMs: coldMs,
      baselineMs: nodeMs,
      target: { atMost: 6 },
      peakMiB: peakMiB(check, folder),
    },
    {
      work,
      baseline: "one sandbox per case",
      measuredMs: againMs,
      baselineMs: (sampleMs * 1000) / SAMPLE,
      target: { fasterBy: 50 },
    },
    {
      work: "--watch, from save to verdict",
      baseline: "node -e 0",
      measuredMs: watchMs,
      baselineMs: nodeAgainMs,
      target: { atMost: 2 },
    },
  ];
}
