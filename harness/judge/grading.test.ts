import { expect, test } from "vitest";
import { plainTask, reply, returned, SOLUTION } from "../testing/scripted.ts";
import { FIT } from "./fault.ts";
import { Grader } from "./grading.ts";

async function faultsIn(replies, outputs) {
  const task = await plainTask(["int[]"], "int[]", [[[[2, 1]], [1, 2]]], { limits: { outputKiB: 1 } });
  const [item] = task.fixed;
  const asked = { cases: [item], mode: {}, args: item.input, types: item.signature.params, target: 0 };
  const graded = await new Grader(task, SOLUTION).grade(
    replies.map((each) => ({ reply: each, asked })),
    outputs.map((output) => ({ output })),
  );
  return graded.map(({ faults }) => faults);
}

test.for([
  ["return", returned([1, 2])],
  ["stdout", reply("exit", "0", "1 2\n")],
  ["stdout", reply("exit", "1", "1 2\n")],
  ["mutate", reply("ok", "null\t[[1,2]]")],
])("a right answer through %s has no fault: %j", async ([output, given]) => {
  expect(await faultsIn([given], [output])).toEqual([[undefined]]);
});

test.for([
  ["return", returned([2, 1]), "wrong", "gave a wrong answer", FIT.answered],
  ["return", returned(1.5), "wrong", "gave something that is not of type int[]", FIT.failed],
  ["stdout", reply("exit", "0"), "wrong", "printed nothing", FIT.none],
  ["mutate", reply("ok", "null\t[[2,1]]"), "wrong", "gave a wrong answer", FIT.none],
  ["return", reply("error", '"TypeError: x"'), "error", "TypeError: x", FIT.failed],
  ["return", reply("misfit", '"not curried"'), "error", "not curried", FIT.none],
  ["stdout", reply("exit", "139"), "error", "was killed by SIGSEGV", FIT.failed],
  ["return", reply("died", "0"), "error", "ended with exit status 0 before giving a result", FIT.failed],
  ["return", reply("error", '"Array buffer allocation failed"'), "memory-limit", "(memoryMiB)", FIT.answered],
  ["return", returned(Array(600).fill(1)), "output-limit", "1 KiB (outputKiB)", FIT.answered],
  ["stdout", { ...reply("halted", "", "1 2"), breach: "cpu" }, "timeout", "(caseMs)", FIT.answered],
])("fault %#, through %s", async ([output, given, verdict, message, fit]) => {
  const [[fault]] = await faultsIn([given], [output]);
  expect(fault).toMatchObject({ verdict, message: expect.stringContaining(message), fit });
});

test("in a batch, each reply and each output keeps its own result", async () => {
  const replies = [reply("ok", "1.5", "1 2"), reply("ok", "[1,2]", "2 1"), reply("ok", "[3]", "1 2")];
  const faults = await faultsIn(replies, ["return", "stdout"]);
  expect(faults.map((row) => row.map((fault) => fault?.actual))).toEqual([
    [1.5, undefined],
    [undefined, [2, 1]],
    [[3], undefined],
  ]);
});
