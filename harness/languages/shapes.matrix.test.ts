import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { WRITTEN } from "../testing/catalogue.ts";
import { judge, makeContest, readJson, SHAPES } from "../testing/contest.ts";
import { inThisSuite } from "../testing/suites.ts";
import { lacksLanguage } from "../testing/tools.ts";
import { BUILT_IN, extensionOf } from "./index.ts";

const inFiles = readJson(SHAPES, "answers.json").map(({ file, shape, ...answer }) => ({
  ...answer,
  name: file,
  extension: extensionOf(file),
  source: readFileSync(join(SHAPES, file)),
  kind: shape.split(",")[0],
}));

for (const { id, extensions } of inThisSuite(BUILT_IN)) {
  const shapes = [
    ...inFiles.filter(({ name }) => name.startsWith(`answers/${id}/`)),
    ...(WRITTEN[id].shapes ?? []).map((shape) => ({
      ...shape,
      name: shape.source,
      extension: extensions[0],
    })),
  ];
  describe.skipIf(await lacksLanguage(id))(`published shapes in ${id}:`, () => {
    test.for(shapes)("$name", async ({ challenge, extension, source, flags, kind = "program" }) => {
      const report = await judge(makeContest(), challenge, extension, source, { flags, lang: id });
      expect(report.failure).toBeUndefined();
      expect(report).toMatchObject({ verdict: "pass", language: id, convention: { kind } });
    });
  });
}
