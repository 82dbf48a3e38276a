import fc from "fast-check";
import { expect, test } from "vitest";
import {
  after,
  HANG,
  judgeOfFunctions,
  judgeOfProgram,
  KILLED,
  plainTask,
  reply,
  returned,
} from "../testing/scripted.ts";

const CASE_MS = 5000;
const COUNT = 210;
const sums = Array.from({ length: COUNT }, (_, a) => [[a, 1], a + 1]);
const taskOf = () =>
  plainTask(["int", "int"], "int", sums, { limits: { caseMs: CASE_MS, totalMs: 3_600_000 } });

/** What a solution does under one convention: it is right, but for up to two inputs. */
const behaviour = fc.array(
  fc.record({
    at: fc.oneof(fc.nat(9), fc.nat(COUNT - 1)),
    does: fc.constantFrom("wrong", "crash", "hang", "die"),
  }),
  { maxLength: 2 },
);
const FAILURES = { crash: reply("exit", "139"), hang: HANG, die: KILLED };

/** All that may differ between two runs of one source: its times within the limit, the lanes, a hint and an outside kill. */
const circumstances = (hints) =>
  fc.record({
    times: fc.infiniteStream(fc.constantFrom(0, 0, 0, 0, 20, 70, 900, CASE_MS)),
    turns: fc.infiniteStream(fc.nat(30)),
    lanes: fc.constantFrom(1, 2),
    hint: fc.constantFrom(undefined, ...hints),
    killAt: fc.option(fc.nat(40)),
  });

async function outcomeOf(judgeOf, right, { times, turns, killAt, ...options } = {}) {
  let calls = 0;
  const time = () => times?.next().value ?? 0;
  const answer = (faults, a) => {
    if (calls++ === killAt) return KILLED;
    const does = faults.find(({ at }) => at === a)?.does;
    const given = FAILURES[does] ?? right(does === "wrong" ? -1 : a + 1);
    return given === HANG ? HANG : after(time(), given);
  };
  const scripted = { ...options, terse: true, loadMs: time, turns: () => turns?.next().value ?? 20 };
  return (await judgeOf(answer, scripted).run("secret")).verdict;
}

async function expectSameVerdict(behaviours, given, judgeOf, right) {
  const undisturbed = await outcomeOf(judgeOf, right);
  expect(undisturbed === "pass").toBe(behaviours.some((faults) => faults.length === 0));
  // Where an outside kill meets a solution's own, the judge may give no verdict at all.
  const mayRefuse = given.killAt !== null && behaviours.flat().some(({ does }) => does === "die");
  const refusal = (error) =>
    mayRefuse && error.name === "HarnessError" ? undisturbed : Promise.reject(error);
  expect(await outcomeOf(judgeOf, right, given).catch(refusal)).toBe(undisturbed);
}

const RUNS = { seed: 15, numRuns: 80 };

test("no timing, hint or outside kill changes the verdict of a function", async () => {
  const task = await taskOf();
  const names = ["a", "b", "c"];
  const hints = names.map((entry) => ({ kind: "function", entry, style: "plain" }));
  const property = fc.asyncProperty(
    fc.tuple(behaviour, behaviour, behaviour),
    circumstances(hints),
    (all, given) => {
      const judgeOf = (answer, options) => {
        const functionOf = (faults) => (call) =>
          call.style === "plain" ? answer(faults, call.args[0]) : reply("misfit", '""');
        return judgeOfFunctions(
          task,
          Object.fromEntries(names.map((name, at) => [name, functionOf(all[at])])),
          options,
        );
      };
      return expectSameVerdict(all, given, judgeOf, returned);
    },
  );
  await fc.assert(property, RUNS);
});

test("nor that of a program, on one lane or two", async () => {
  const task = await taskOf();
  const hints = ["stdin-lines", "stdin-spaces", "argv"].map((input) => ({ kind: "program", input }));
  const property = fc.asyncProperty(
    fc.tuple(behaviour, behaviour, behaviour),
    circumstances(hints),
    (all, given) => {
      const judgeOf = (answer, options) => {
        const program = ({ stdin, argv }) => {
          const faults =
            argv.length > 0 ? all[2] : { "\n": all[0], " ": all[1] }[/^\d+(\s)/.exec(stdin)?.[1]];
          return faults ? answer(faults, Number.parseInt(argv[0] ?? stdin, 10)) : reply("exit", "0");
        };
        return judgeOfProgram(task, program, options);
      };
      return expectSameVerdict(all, given, judgeOf, (sum) => reply("exit", "0", String(sum)));
    },
  );
  await fc.assert(property, RUNS);
});
