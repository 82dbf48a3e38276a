import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { judge, makeContest, readJson, SHAPES } from "../testing/contest.ts";
import { lacksLanguage } from "../testing/tools.ts";
import { BUILT_IN, extensionOf } from "./index.ts";

const answers = readJson(SHAPES, "answers.json");

for (const { id } of BUILT_IN) {
  describe.skipIf(await lacksLanguage(id))(`published shapes in ${id}`, () => {
    test.for(answers.filter(({ file }) => file.startsWith(`answers/${id}/`)))("$file", async (answer) => {
      const { file, challenge, flags, shape } = answer;
      const report = await judge(
        makeContest(),
        challenge,
        extensionOf(file),
        readFileSync(join(SHAPES, file)),
        { flags },
      );
      expect(report.failure).toBeUndefined();
      expect(report).toMatchObject({
        verdict: "pass",
        language: id,
        convention: { kind: shape.split(",")[0] },
      });
    });
  });
}
