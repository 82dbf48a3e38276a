import { rmSync } from "node:fs";
import { join } from "node:path";
import { loadChallenge } from "../contest/challenges.ts";
import { openContest } from "../contest/contest.ts";
import { termsOf, verdictFingerprint } from "../contest/fingerprint.ts";
import { identityOf } from "../contest/submissions/record.ts";
import { jsonText } from "../files/atomic.ts";
import { REFERENCE_LANGUAGE as language } from "../languages/index.ts";

import { medians, peakMiB, type Row, runNode, type Workbench, writeChallenge, writeFile } from "./measure.ts";

const [CHALLENGES, VERSIONS] = [10, 5];

const READ_AND_HASH = `
const fs = require("fs"), { createHash } = require("crypto");
(function walk(folder) {
  for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
    const path = folder + "/" + entry.name;
    if (entry.isDirectory()) walk(path);
    else createHash("sha256").update(fs.readFileSync(path)).digest("hex");
  }
})("solutions")`;

/** A contest whose submissions all have current records. */
function populate(root: string, submissions: number): string {
  const convention = {
    kind: "function",
    entry: "",
    style: "plain",
    strings: "string",
    output: "return",
  } as const;
  for (let number = 0; number < CHALLENGES; number++) {
    const challenge = `add${number}`;
    writeChallenge(root, challenge, ["int", "int"], "int", [{ input: [2, 3], expected: 5 }]);
    const fingerprint = verdictFingerprint(termsOf(loadChallenge(openContest(root), challenge)), language);
    for (let index = 0; index < submissions / CHALLENGES; index++) {
      const golfer = `golfer${Math.floor(index / VERSIONS)}`;
      const text = `(a,b)=>a+b//${"x".repeat(index % 97)}${index}`;
      const record = {
        ...identityOf({ challenge, golfer }, { language, flags: "", source: Buffer.from(text) }),
        ...{
          language: language.id,
          flags: "",
          submitted: new Date(Date.UTC(2026, 0, 1, 0, index)).toISOString(),
        },
        ...{ convention, verdict: "pass", toolchain: process.versions.node, fingerprint },
      };
      writeFile(root, `solutions/${challenge}/${golfer}/${index}.js`, text);
      writeFile(root, `solutions/${challenge}/${golfer}/${index}.js.json`, jsonText(record));
    }
  }
  // An export then has every source to write.
  writeFile(root, "contest.json", jsonText({ sources: "public" }));
  writeFile(root, "answer.js", "a=>b=>a+b");
  return root;
}

export async function scaleRows({ golf, folder }: Workbench): Promise<Row[]> {
  const [large, small] = [populate(join(folder, "large"), 10_000), populate(join(folder, "small"), 1000)];
  const inContest = (root: string, args: string[]) => ({
    before: () => rmSync(join(root, "site"), { recursive: true, force: true }),
    run: () => runNode([golf, ...args], root),
  });
  for (const root of [large, small]) runNode([golf, "score"], root);
  const [scoreMs = 0, readMs = 0] = await medians(5, inContest(large, ["score"]), {
    run: () => runNode(["-e", READ_AND_HASH], large),
  });
  const unchanged = "score with nothing changed, 10,000 submissions";
  const rows: Row[] = [
    {
      work: unchanged,
      baseline: "reading and hashing them",
      measuredMs: scoreMs,
      baselineMs: readMs,
      target: { atMost: 2 },
    },
  ];
  for (const args of [
    ["score"],
    ["submit", "add0", "answer.js", "--golfer", "new"],
    ["board"],
    ["site", "--out", "site"],
  ]) {
    const [measuredMs = 0, baselineMs = 0] = await medians(3, inContest(large, args), inContest(small, args));
    const peak = peakMiB([golf, ...args], large);
    rows.push({
      work: `${args[0]} at 10,000 submissions`,
      baseline: "the same at 1,000",
      measuredMs,
      baselineMs,
      target: { atMost: 12 },
      peakMiB: peak,
    });
  }
  return rows;
}
