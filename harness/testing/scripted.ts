// Stand-ins for a sandboxed solution, so that search and grading can be tested with no process and no clock.

import { readChallenge } from "../challenge/challenge.ts";
import { Task } from "../challenge/task.ts";
import { openContest } from "../index.ts";
import { Judge } from "../judge/judge.ts";
import { SignatureTable } from "../judge/signature-table.ts";
import { REFERENCE_LANGUAGE } from "../languages/index.ts";
import { withEnding } from "../runner/ending.ts";
import { challengeFiles, makeContest } from "./contest.ts";

export const SOLUTION = { language: REFERENCE_LANGUAGE, flags: "", source: Buffer.alloc(0) };

export const reply = (status, payload = "", printed = "") =>
  withEnding({ status, payload, printed: Buffer.from(printed) }, SOLUTION.language);
export const returned = (value) => reply("ok", JSON.stringify(value));
/** A reply that takes this much CPU time. */
export const after = (ms, answer) => ({ ...answer, ms });
export const KILLED = reply("died", "137");
export const HANG = after(Number.POSITIVE_INFINITY, reply("ok"));

/** A challenge with no code of its own. */
export function plainTask(types, returns, cases, settings = {}, files = {}) {
  const root = makeContest({ ...challengeFiles("plain", types, returns, cases, settings), ...files });
  return Task.load(readChallenge(openContest(root), "plain"));
}

export const SUMS = Array.from({ length: 20 }, (_, a) => [[a, 2 * a + 1], 3 * a + 1]);
export const sumTask = (settings = {}, files = {}) => plainTask(["int", "int"], "int", SUMS, settings, files);

function scriptedSession(answer, clock) {
  const session = {
    alive: true,
    calls: 0,
    cancel() {},
    drain: async () => ({ stderr: new Uint8Array(), ranOutOfMemory: false }),
    async stop() {
      session.alive = false;
    },
    async exchange({ count, request, onReply, allowance, meter }) {
      for (let index = 0; index < count && session.alive; index++) {
        const { ms = 0, ...given } = answer(request(index), session.calls++);
        clock.ms += Math.min(ms, allowance.cpuMs);
        meter.cpuMs += Math.min(ms, allowance.cpuMs);
        const breach = ms > allowance.cpuMs ? "cpu" : meter.isOver() ? "total" : undefined;
        session.alive = !breach && given.status !== "died";
        // Real replies come from a pipe, so grading and other lanes get their turns between them.
        for (let turns = clock.turns(); turns > 0; turns--) await null;
        if (!onReply(index, breach ? { ...reply("halted"), breach } : given)) return;
      }
    },
  };
  return session;
}

/** Beside the judge's own options, `loadMs` gives the time of each load, and `turns` how long each reply is held up. */
function scriptedJudge(task, plan, entries, answer, { loadMs = () => 0, turns = () => 20, ...options }) {
  const clock = { ms: 0, turns };
  const { limits } = task.challenge;
  let loaded = null;
  const executable = {
    plan,
    entries,
    language: SOLUTION.language,
    limits,
    prepare() {},
    async open({ isolated, stepMs = limits.caseMs }) {
      const kept = !isolated && loaded;
      if (kept) loaded = null;
      if (!kept && loadMs() > stepMs) return { failure: { phase: "run", message: "", breach: "cpu" } };
      return { session: kept || scriptedSession(answer, clock) };
    },
    release(session, state) {
      loaded = state === "loaded" && session.alive ? session : null;
    },
  };
  const builds = { executables: [executable], signatures: new SignatureTable(task.commonSignatures) };
  const judge = new Judge(task, SOLUTION, builds, options);
  const run = async (...secretSeeds) =>
    judge.judge(
      await task.suite("seed"),
      secretSeeds.map((seed) => task.suite(seed)),
    );
  return { clock, run };
}

/** `functions` maps each name to what it replies, given `{ args, style, calls }`; `calls` counts since the load. */
export function judgeOfFunctions(task, functions, options = {}) {
  const plan = { kind: "function", encode: ({ args }) => JSON.stringify(args) };
  const answer = (request, calls) => {
    const [, entry, , style] = request.split(" ");
    const args = JSON.parse(request.slice(request.indexOf("[")));
    return Object.values(functions)[entry]({ args, style, calls });
  };
  return scriptedJudge(task, plan, Object.keys(functions), answer, options);
}

/** `program` gives the reply to `{ stdin, argv }`. */
export function judgeOfProgram(task, program, options = {}) {
  const plan = { kind: "program", startupMs: 0, request: (stdin, argv) => JSON.stringify({ stdin, argv }) };
  return scriptedJudge(task, plan, [], (request) => program(JSON.parse(request)), options);
}
