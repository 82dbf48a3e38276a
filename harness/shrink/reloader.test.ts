import { expect, onTestFinished, test, vi } from "vitest";
import { makeContest, sumFiles } from "../testing/contest.ts";
import { shrunk } from "../testing/shrinking.ts";
import { lacksLanguage } from "../testing/tools.ts";
import { Reloader } from "./reloader.ts";

const VARIANTS = 10;
const ANSWERS = [
  [
    "javascript",
    "function",
    "function add(first, second) {\n  const sum = first + second;\n  return sum;\n}",
  ],
  ["python", "function", "def add(first, second):\n    total = first + second\n    return total"],
  ["python", "program", "first = int(input())\nsecond = int(input())\nprint(first + second)"],
  ["ruby", "program", "first = gets.to_i\nsecond = gets.to_i\nputs(first + second)"],
];

// Where reloading fails, the search falls back to a sandbox for each variant. Only its speed would show that.
for (const [language, kind, source] of ANSWERS)
  test.skipIf(await lacksLanguage(language))(`variants of a ${language} ${kind} share a driver`, async () => {
    const load = vi.spyOn(Reloader.prototype, "load");
    onTestFinished(() => load.mockRestore());
    const root = makeContest({
      // The proof draws 20,000 inputs, and is quickest if they come 200 at a time and are mostly the same.
      ...sumFiles(),
      "challenges/sum/generate.ts": "export default (r) => [r.int(1, 3), r.int(4, 5)];",
    });
    const report = await shrunk(root, "sum", language, source, { variants: VARIANTS });
    expect(report).toMatchObject({ variants: VARIANTS, convention: { kind } });
    expect(load.mock.calls.length).toBeGreaterThan(VARIANTS);
    expect(load.mock.settledResults[0].value).toBeDefined();
  });
