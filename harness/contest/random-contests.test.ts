// Plays random contests, and holds every final board to a model that knows nothing of records, seeds or verdicts.
// For a longer run: GOLF_SEED=2 GOLF_CONTESTS=50 npx vitest run random-contests

import { rmSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import * as golf from "../index.ts";
import { challengeFiles, enter, makeContest, writeFiles } from "../testing/contest.ts";
import { closeNow, extend, phaseOf, referenceWith } from "../testing/doubling.ts";
import { rescore } from "../testing/scoring.ts";
import { startServer } from "../testing/server.ts";

const SEED = Number(process.env.GOLF_SEED ?? 1);
const CONTESTS = Number(process.env.GOLF_CONTESTS ?? 3);
const SANDBOX = { sandbox: "auto" };

/** The generator draws these, so rarely that only final judging is sure to meet them. */
const DRAWN = [11, 12];
/** These only count as cases. */
const OTHERS = [21, 22];
const NONE = -1;

/** An answer doubles its input, but gives 0 for its `flaw`. So does the reference, for its `bug`. */
const sourceOf = ({ flaw, padding }) =>
  `n=>n*2${flaw === NONE ? "*1*1*1*1*1" : `*(n!=${flaw})`}${";".repeat(padding)}`;

class Model {
  id = "double";
  names = ["ada", "bob", "cy"];
  bug = NONE;
  isOpen = true;
  cases = new Set();
  /** What came in time, in order. */
  sent = [];

  board() {
    const inputs = [...DRAWN, ...this.cases];
    const right = this.sent.filter(({ flaw }) => inputs.every((n) => (n === flaw) === (n === this.bug)));
    const ranked = right.toSorted((a, b) => sourceOf(a).length - sourceOf(b).length);
    return ranked
      .filter((each) => ranked.find(({ golfer }) => golfer === each.golfer) === each)
      .map((each) => `${this.names[each.golfer]} ${sourceOf(each).length}`);
  }
}

async function removeCase(root, model, n) {
  if (model.cases.delete(n)) await golf.removeCase(golf.openContest(root), model.id, [n]);
}

const STEPS = {
  async submit(root, model, answer) {
    await enter(root, model.names[answer.golfer], model.id, "js", sourceOf(answer));
    if (model.isOpen) model.sent.push(answer);
  },
  async refute(root, model, { n }) {
    if (!model.isOpen) return;
    const { state } = await golf.refute(golf.openContest(root), model.id, [n], SANDBOX);
    if (state === "refuted") model.cases.add(n);
  },
  async decide(root, model, { isApproved }) {
    const contest = golf.openContest(root);
    for (;;) {
      const offer = golf.offers(contest).find(({ state }) => state === "waiting" || state === "running");
      if (!offer) return;
      // A final case that is declined no longer counts, which the model leaves out.
      const { state } = await (isApproved || offer.finalCase
        ? golf.approveOffer(contest, offer.id, SANDBOX)
        : golf.declineOffer(contest, offer.id));
      if (state === "refuted") model.cases.add(JSON.parse(offer.input)[0]);
    }
  },
  async editCase(root, model, { n, hidden }) {
    if (model.cases.has(n)) return removeCase(root, model, n);
    await golf.addCase(golf.openContest(root), model.id, { input: [n], hidden });
    model.cases.add(n);
  },
  async editReference(root, model, { bug }) {
    // Their written answers would disagree with the new reference.
    for (const n of [model.bug, bug]) await removeCase(root, model, n);
    writeFiles(root, { [`challenges/${model.id}/reference.ts`]: referenceWith(bug) });
    model.bug = bug;
  },
  async close(root, model) {
    await closeNow(root);
    model.isOpen = false;
  },
  async extend(root, model) {
    await extend(root);
    model.isOpen = true;
  },
  async renameGolfer(root, model, { golfer }) {
    const from = model.names[golfer];
    if (!model.sent.some((each) => each.golfer === golfer)) return;
    model.names[golfer] += "x";
    await golf.rename(golf.openContest(root), "golfer", from, model.names[golfer]);
  },
  async renameChallenge(root, model) {
    await golf.rename(golf.openContest(root), "challenge", model.id, `${model.id}x`);
    model.id += "x";
  },
  /** A server makes a new seed secret, begins whatever is due, and is stopped in the middle of it. */
  async restart(root) {
    await (await startServer(root)).stop();
  },
  score: (root) => rescore(root),
  rejudge: (root) => rescore(root, { rejudge: true }),
};

const input = fc.constantFrom(...DRAWN, ...OTHERS);
const inputOrNone = fc.constantFrom(NONE, NONE, NONE, ...DRAWN, ...OTHERS);
const golfer = fc.nat(2);
const step = (name, weight, keys = {}) => ({
  weight,
  arbitrary: fc.record({ name: fc.constant(name), ...keys }),
});
const submit = step("submit", 4, { golfer, flaw: inputOrNone, padding: fc.nat(1) });
const anyStep = fc.oneof(
  submit,
  step("refute", 3, { n: input }),
  step("decide", 1, { isApproved: fc.boolean() }),
  step("editCase", 2, { n: input, hidden: fc.boolean() }),
  step("editReference", 2, { bug: inputOrNone }),
  step("close", 3),
  step("extend", 2),
  step("renameGolfer", 1, { golfer }),
  step("renameChallenge", 1),
  step("restart", 1),
  step("score", 3),
  step("rejudge", 1),
);
const several = (arbitrary, count) => fc.array(arbitrary, { minLength: count, maxLength: count });

function newContest() {
  const root = makeContest({
    ...challengeFiles("double", ["int"], "int", [[[1]], [[2]]], { random: 2 }),
    "contest.json": { closes: "2999-01-01T00:00:00Z", finalCases: 300 },
    "challenges/double/reference.ts": referenceWith(NONE),
    "challenges/double/generate.ts": "export default (r) => [r.int(1, 12)];",
    "challenges/double/validate.ts": "export default () => undefined;",
  });
  for (const id of ["add", "reverse"]) rmSync(join(root, "challenges", id), { recursive: true });
  return root;
}

async function play(steps) {
  const [root, model] = [newContest(), new Model()];
  const ending = [
    { name: "close" },
    { name: "score" },
    { name: "decide", isApproved: true },
    { name: "score" },
  ];
  for (const [index, { name, ...choices }] of [...steps, ...ending].entries()) {
    await STEPS[name](root, model, choices);
    if ((await phaseOf(root)) !== "final") continue;
    const { board } = await golf.challengeBoard(golf.openContest(root), model.id);
    const entries = board.entries.map(({ golfer, bytes }) => `${golfer} ${bytes}`);
    expect(entries, `after step ${index}, ${name}`).toEqual(model.board());
  }
  expect(await phaseOf(root)).toBe("final");
}

test("a final board is always the one that is worked out from scratch", {
  timeout: CONTESTS * 60_000,
}, async () => {
  const contests = fc.asyncProperty(several(submit.arbitrary, 4), several(anyStep, 12), (first, rest) =>
    play([...first, ...rest]),
  );
  await fc.assert(contests, { seed: SEED, numRuns: CONTESTS, endOnFailure: true });
});
