import { expect, test } from "vitest";
import { challengeFiles, enter, makeContest } from "../testing/contest.ts";
import { judgeOfFunctions, judgeOfProgram, plainTask, reply, returned } from "../testing/scripted.ts";
import { lacksLanguage } from "../testing/tools.ts";

const SEVEN = [[[], 7]];
const repeatsUpTo = (most) => ({ repeats: { least: most, most, ms: 0 } });

test.skipIf(await lacksLanguage("bash"))("a program that guesses does not pass on any try", async () => {
  const root = makeContest(challengeFiles("seven", [], "int", SEVEN));
  for (let tries = 0; tries < 6; tries++) {
    const { verdict } = await enter(root, "ada", "seven", "sh", `echo $[RANDOM%3+6] #${tries}`);
    expect(verdict).toBe("wrong");
  }
  expect((await enter(root, "ada", "seven", "sh", "echo 7")).verdict).toBe("pass");
});

test("few cases are run up to the stated count, and no further", async () => {
  const task = await plainTask([], "int", SEVEN);
  const verdictIfWrongAt = async (place) => {
    let runs = 0;
    const program = () => reply("exit", "0", ++runs === place ? "6" : "7");
    return (await judgeOfProgram(task, program, { terse: true, ...repeatsUpTo(300) }).run()).verdict;
  };
  expect([await verdictIfWrongAt(300), await verdictIfWrongAt(301)]).toEqual(["wrong", "pass"]);
});

test("final judging calls no one process more often than ordinary judging does", async () => {
  const tiring = ({ calls }) => returned(calls < 1500 ? 7 : 0);
  const judge = judgeOfFunctions(await plainTask([], "int", SEVEN), { tiring }, repeatsUpTo(5000));
  expect((await judge.run()).verdict).toBe("pass");
});

test("hidden cases are repeated in one session, which sees no other case", async () => {
  const hidden = { "challenges/plain/hidden.json": [{ input: [9], expected: 9 }] };
  const task = await plainTask(["int"], "int", [[[1], 1]], {}, hidden);
  const hiddenCalls = [];
  const same = ({ args: [n], calls }) => {
    if (n === 9) hiddenCalls.push(calls);
    return returned(n);
  };
  expect((await judgeOfFunctions(task, { same }, repeatsUpTo(100)).run()).verdict).toBe("pass");
  // The first call is the ordinary run, which has a session of its own.
  expect(hiddenCalls).toEqual([0, ...Array(49).keys()]);
});
