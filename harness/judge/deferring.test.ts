import { expect, test } from "vitest";
import {
  after,
  HANG,
  judgeOfFunctions,
  judgeOfProgram,
  reply,
  returned,
  sumTask,
} from "../testing/scripted.ts";
import { MAX_CONVENTIONS } from "./convention-list.ts";
import { QUICK_ANSWER } from "./judge.ts";

// Times here are those that the scripted solution claims, so nothing is waited for.
const add = ({ args: [a, b] }) => returned(a + b);
const aliases = (count, answer) =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => [`g${at}`, answer]));
const slowAndWrongLate = (call) => after(35, call.calls < 25 ? add(call) : returned(-1));
const onArgv =
  (ms) =>
  ({ argv: [a, b] }) =>
    a ? after(ms, reply("exit", "0", `${Number(a) + Number(b)}`)) : HANG;

test.for([
  ["is wrong late", slowAndWrongLate, "wrong"],
  ["is slow and wrong at once", () => after(600, returned(-1)), "wrong"],
  ["hangs", () => HANG, "timeout"],
])(
  "past the cap, a function that %s gets no more time for having more aliases",
  async ([, answer, verdict]) => {
    const task = await sumTask({ limits: { caseMs: 2000, totalMs: 3000 } });
    const [some, many] = [40, 60].map((count) =>
      judgeOfFunctions(task, aliases(count, answer), { terse: true }),
    );
    for (const judge of [some, many]) expect((await judge.run()).verdict).toBe(verdict);
    expect(many.clock.ms).toBe(some.clock.ms);
    expect(many.clock.ms).toBeLessThan(MAX_CONVENTIONS * 2100);
  },
);

test("a right function has the whole of totalMs, whatever wrong ones used before it", async () => {
  const task = await sumTask({ limits: { totalMs: 1000 } });
  const judge = judgeOfFunctions(task, {
    ...aliases(24, slowAndWrongLate),
    solve: (call) => after(35, add(call)),
  });
  expect(await judge.run()).toMatchObject({ verdict: "pass", convention: { entry: "solve" } });
});

test("helpers that hang cost the quick function after them only a short look each", async () => {
  const judge = judgeOfFunctions(await sumTask(), { ...aliases(8, () => HANG), solve: add }, QUICK_ANSWER);
  expect((await judge.run()).verdict).toBe("pass");
  expect(judge.clock.ms).toBeLessThan(1000);
});

test.for([
  [200, 1],
  [5000, 150],
  [60_000, 2500],
])("with totalMs %i, a program that hangs on stdin and takes %i ms passes on argv", async ([totalMs, ms]) => {
  expect((await judgeOfProgram(await sumTask({ limits: { totalMs } }), onArgv(ms)).run()).verdict).toBe(
    "pass",
  );
});

test("for a stored verdict every deferred convention has the whole limit, and the golfer sees the count", async () => {
  const told = [];
  const judge = judgeOfProgram(await sumTask(), () => HANG, {
    onDeferred: (...place) => told.push(place.join("/")),
  });
  const { verdict, failure } = await judge.run();
  expect([verdict, failure.message]).toEqual([
    "timeout",
    "ran over the limit for one case, 5,000 ms (caseMs)",
  ]);
  expect(told).toEqual(["1/7", "2/7", "3/7", "4/7", "5/7", "6/7", "7/7"]);
  expect(judge.clock.ms).toBe(7 * 5050);
});

test("a check stops after two timeouts, and names options that choose the others", async () => {
  const task = await sumTask();
  const judge = judgeOfProgram(task, onArgv(1500), QUICK_ANSWER);
  const { verdict, failure } = await judge.run();
  expect(verdict).toBe("timeout");
  expect(failure.message).toMatch(
    /5 other ways to call it were cut short.*--input stdin-json \| --input argv \| --no-newline/,
  );
  expect(judge.clock.ms).toBeLessThan(2.1 * 5000);
  const chosen = judgeOfProgram(task, onArgv(1500), { ...QUICK_ANSWER, overrides: { input: "argv" } });
  expect((await chosen.run()).verdict).toBe("pass");
});

test("a slow convention that is wrong does not count as one of a check's two", async () => {
  const task = await sumTask({ io: "flexible" });
  const swapped = ({ args: [b, a], style }) =>
    after(900, returned(style === "plain" && b === 2 * a + 1 ? a + b : -1));
  expect(await judgeOfFunctions(task, { swapped }, QUICK_ANSWER).run()).toMatchObject({
    verdict: "pass",
    convention: { order: "2,1" },
  });
});

test("a source whose top level is slow is loaded with the full limit", async () => {
  const task = await sumTask();
  const verdictAfter = async (ms) =>
    (await judgeOfFunctions(task, { add }, { loadMs: () => ms }).run()).verdict;
  expect([await verdictAfter(4000), await verdictAfter(6000)]).toEqual(["pass", "timeout"]);
});
