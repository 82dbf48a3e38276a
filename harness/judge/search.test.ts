import { expect, test } from "vitest";
import { judgeOfFunctions, judgeOfProgram, reply, returned, sumTask } from "../testing/scripted.ts";
import { REPEATS } from "./repeats.ts";

const add = ({ args: [a, b] }) => returned(a + b);
const zero = () => returned(0);
const helpers = (count) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`h${index}`, zero]));

test("finds the function and the style under which every case passes", async () => {
  const packed = (call) => (call.style === "packed" ? add(call) : reply("misfit", '"no"'));
  expect(await judgeOfFunctions(await sumTask(), { zero, packed }).run()).toMatchObject({
    verdict: "pass",
    cases: { passed: 20, total: 20 },
    convention: { entry: "packed", style: "packed", output: "return" },
  });
});

test("finds where a program reads", async () => {
  const program = ({ argv: [a, b] }) => reply("exit", "0", `${Number(a) + Number(b)}\n`);
  const { verdict, convention } = await judgeOfProgram(await sumTask(), program).run();
  expect([verdict, convention.input]).toEqual(["pass", "argv"]);
});

test("one convention must pass every case: two that each pass half do not", async () => {
  const half = (parity) => (call) => (call.args[0] % 2 === parity ? add(call) : zero());
  expect((await judgeOfFunctions(await sumTask(), { even: half(0), odd: half(1) }).run()).verdict).toBe(
    "wrong",
  );
});

test("a failure is reported under the convention that got furthest, on its smallest input", async () => {
  const nearly = (call) => (call.args[0] < 15 ? add(call) : zero());
  expect(await judgeOfFunctions(await sumTask(), { zero, nearly }).run()).toMatchObject({
    convention: { entry: "nearly" },
    failure: { input: [15, 31], expected: 46, actual: 0 },
  });
});

test("a hint is tried first, and an override is all that is tried", async () => {
  const task = await sumTask();
  const hinted = await judgeOfFunctions(task, { a: add, b: add }, { hint: { entry: "b" } }).run();
  expect(hinted.convention.entry).toBe("b");
  const overridden = await judgeOfFunctions(task, { add, zero }, { overrides: { entry: "zero" } }).run();
  expect(overridden.verdict).toBe("wrong");
});

test("64 functions are tried, and beyond them `f` and the one that is named", async () => {
  const task = await sumTask();
  const verdictOf = async (functions, overrides = {}) =>
    (await judgeOfFunctions(task, functions, { overrides }).run()).verdict;
  expect(await verdictOf({ ...helpers(63), solve: add })).toBe("pass");
  expect(await verdictOf({ ...helpers(64), solve: add })).toBe("wrong");
  expect(await verdictOf({ ...helpers(200), solve: add }, { entry: "solve" })).toBe("pass");
  expect(await verdictOf({ ...helpers(200), f: add })).toBe("pass");
});

test("a function that fails on a second suite because of the first is not saved by an alias", async () => {
  const tiring = (call) => (call.calls < 40 ? add(call) : zero());
  const judge = async () =>
    judgeOfFunctions(await sumTask(), { f: tiring, g: tiring }, { repeats: REPEATS.none });
  expect((await (await judge()).run()).verdict).toBe("pass");
  const { verdict, failure } = await (await judge()).run("secret");
  expect([verdict, failure.message]).toEqual(["wrong", expect.stringContaining("must be reusable")]);
});
