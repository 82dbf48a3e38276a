import { expect, test } from "vitest";
import { HOSTILE } from "../testing/shapes/hostile.ts";
import { inThisSuite } from "../testing/suites.ts";
import { BUILT_IN } from "./index.ts";

const KIB = 1024;
const int = { kind: "int" };

test.for(inThisSuite(BUILT_IN))("$id plans how to run any hostile source", async ({ plans }) => {
  for (const [name, make] of Object.entries(HOSTILE)) {
    const text = make(128 * KIB);
    const signatures = [{ params: [int, int], returns: int }];
    const found = await plans({
      source: Buffer.from(text),
      text,
      flags: [],
      signatures,
      tool: "tool",
      memoryMiB: 512,
    });
    expect(found.length, name).toBeGreaterThan(0);
  }
});
