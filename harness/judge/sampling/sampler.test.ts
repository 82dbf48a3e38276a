import { expect, test } from "vitest";
import { seededRandom } from "../../challenge/random.ts";
import {
  after,
  judgeOfFunctions,
  judgeOfProgram,
  plainTask,
  reply,
  returned,
} from "../../testing/scripted.ts";
import { REPEATS } from "../repeats.ts";

const SIDES = "export default (n) => (n > 100 ? null : Array.from({ length: n }, (_, side) => side + 1))";
const CHECK =
  "export default ({ input: [n], output }) => (output >= 1 && output <= n ? undefined : 'is no side')";

function dieTask(sides, settings = {}, files = {}) {
  const code = { "challenges/plain/outcomes.ts": SIDES, "challenges/plain/check.ts": CHECK, ...files };
  const cases = sides.map((n) => [[n]]);
  return plainTask(["int"], "int", cases, { kind: "random", fair: true, ...settings }, code);
}

/** Judges a function of the number of sides, a seeded generator, and the number of calls since it was loaded. */
function judged(task, roll) {
  const random = seededRandom("sampler");
  return judgeOfFunctions(task, { roll: ({ args, calls }) => roll(args[0], random, calls) }).run();
}

test("a failure draws the counts of its case", async () => {
  const { verdict, failure } = await judged(await dieTask([2, 6]), (n, random) =>
    returned(random.int(1, Math.min(n, 5))),
  );
  expect([verdict, failure.input]).toEqual(["wrong", [6]]);
  expect(failure.message).toMatch(/^never gave 6 in \d+ runs$/);
  expect(failure.pictures[0].labels.at(-1)).toBe("6: 0");
});

test("a hidden case shows neither counts nor outcomes", async () => {
  const task = await dieTask([2], {}, { "challenges/plain/hidden.json": [{ input: [77] }] });
  const { failure } = await judged(task, (_, random) => returned(random.int(1, 2)));
  expect(failure).toEqual({ message: "failed a hidden case", hidden: true });
});

test("the process whose counts are shown never meets a hidden case", async () => {
  const task = await dieTask([2], {}, { "challenges/plain/hidden.json": [{ input: [3] }] });
  const inputs = [];
  const { verdict } = await judged(task, (n, random, calls) => {
    inputs.push([n, calls]);
    return returned(random.int(1, n));
  });
  const callsOn = (sides) => inputs.filter(([n]) => n === sides).map(([, calls]) => calls);
  expect(verdict).toBe("pass");
  for (const sides of [2, 3]) expect(callsOn(sides).at(-1)).toBeLessThan(callsOn(sides).length);
});

test("where outcomes are not listed, the checker judges and a constant fails", async () => {
  const task = await dieTask([1000]);
  expect((await judged(task, (n, random) => returned(random.int(1, n)))).verdict).toBe("pass");
  expect((await judged(task, () => returned(4))).failure.message).toMatch(/gave 4 in all/);
  const rarelyZero = (n, random, calls) => returned(calls === 500 ? 0 : random.int(1, n));
  expect((await judged(task, rarelyZero)).failure.message).toBe("is no side");
});

test("without fair, a counter that several cases share is still a cycle", async () => {
  const task = await dieTask([6, 7, 10], { fair: false });
  const { failure } = await judged(task, (n, _, calls) => returned((calls % n) + 1));
  expect(failure.message).toMatch(/repeat in a cycle/);
});

test("a function that prints its result and returns a constant is read by what it prints", async () => {
  const task = await dieTask([6]);
  const printing = (least) => (n, random) => reply("ok", "1", String(random.int(least, n)));
  expect(await judged(task, printing(1))).toMatchObject({
    verdict: "pass",
    convention: { output: "stdout" },
  });
  expect((await judged(task, printing(2))).failure.message).toMatch(/^never gave 1/);
});

test("final judging finds a bias that is too small for the usual runs", async () => {
  const task = await dieTask([2]);
  const verdictUnder = async (repeats, random = seededRandom("slight")) => {
    const coin = () => returned(random.bool(0.52) ? 1 : 2);
    return (await judgeOfFunctions(task, { coin }, { repeats, turns: () => 0 }).run()).verdict;
  };
  expect([await verdictUnder(REPEATS.stored), await verdictUnder(REPEATS.final)]).toEqual(["pass", "wrong"]);
});

test("a slow program gets few runs, which still expose a die with no 6", async () => {
  const task = await dieTask([6], { limits: { totalMs: 200_000 } });
  const slowDie = (sides, random = seededRandom("slow")) =>
    judgeOfProgram(task, () => after(300, reply("exit", "0", String(random.int(1, sides)))), {
      overrides: { input: "argv" },
    });
  const right = slowDie(6);
  expect(await right.run()).toMatchObject({
    verdict: "pass",
    notices: [expect.stringMatching(/^Only \d+ runs/)],
  });
  expect(right.clock.ms).toBeLessThan(30_000);
  expect((await slowDie(5).run()).failure.message).toMatch(/^never gave 6/);
});

test("an answer that is too slow for the least number of runs times out", async () => {
  const slow = (n, random) => after(4000, returned(random.int(1, n)));
  expect((await judged(await dieTask([6]), slow)).verdict).toBe("timeout");
});
