import { expect, test } from "vitest";
import { openContest, score } from "../index.ts";
import { challengeFiles, enter, judge, makeContest, readJson } from "../testing/contest.ts";
import { lacksLanguage, SANDBOX_MODE } from "../testing/tools.ts";

const lacksPerl = await lacksLanguage("perl");
const CASES = [
  [[5, 3], 2],
  [[1, 8], -7],
];
const contestOf = ({ type = "int", ...settings }, files) =>
  makeContest({ ...challengeFiles("less", [type, type], type, CASES, settings), ...files });

/** The verdicts of `check`, of `submit` and of `score` on a dropped file. */
async function verdictsOf(settings, extension, source) {
  const file = `solutions/less/bob/a.${extension}`;
  const root = contestOf(settings, { [file]: source });
  await score(openContest(root), { sandbox: SANDBOX_MODE });
  const reports = [
    await judge(root, "less", extension, source),
    await enter(root, "ada", "less", extension, source),
  ];
  return [...reports, readJson(root, `${file}.json`)].map(({ verdict }) => verdict);
}

test.skipIf(lacksPerl)("a slow program that hangs under the likeliest input passes", async () => {
  const source = String.raw`$_=<>;1 until/(\d+) (\d+)/;1 while(times)[0]+(times)[1]<.15;print$1-$2`;
  expect(await verdictsOf({ limits: { caseMs: 400 } }, "pl", source)).toEqual(["pass", "pass", "pass"]);
});

test("a slow function that takes its arguments in the other order passes", async () => {
  const source = "(b,a)=>{for(c=process.cpuUsage();process.cpuUsage(c).user<7e4;);return a-b}";
  expect(await verdictsOf({ io: "flexible", type: "float" }, "js", source)).toEqual(["pass", "pass", "pass"]);
});

test.skipIf(lacksPerl).for(['sub{"x"x9e9}', '<>;$_="x"x(9e9+<>)'])(
  "%s runs out of memory",
  async (source) => {
    expect(new Set(await verdictsOf({ limits: { memoryMiB: 64 } }, "pl", source))).toEqual(
      new Set(["memory-limit"]),
    );
  },
);
