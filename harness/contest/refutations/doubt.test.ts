import { expect, test } from "vitest";
import {
  addCase,
  approveOffer,
  declineOffer,
  offers,
  openContest,
  overview,
  refute,
  removeCase,
} from "../../index.ts";
import { makeContest, readJson, snapshot, writeFiles } from "../../testing/contest.ts";
import {
  closeNow,
  doubleFiles,
  enterAll,
  phaseOf,
  rankedAfterScore,
  referenceWith,
} from "../../testing/doubling.ts";
import { rescore } from "../../testing/scoring.ts";
import { markServed } from "../served.ts";

const SANDBOX = { sandbox: "auto" };
const offer = (root, n) => refute(openContest(root), "double", [n], { golfer: "eve", ...SANDBOX });

/** Ada and Bob are right. Cy shares the reference's bug. */
async function buggyContest() {
  const root = makeContest(doubleFiles({ bug: 77 }));
  await enterAll(root, { ada: "n=>n*2", bob: "n=>n+n", cy: "n=>n%77*2" });
  return root;
}

test("an input on which most entries dispute the reference waits, and removing its case undoes an approval", async () => {
  const root = await buggyContest();
  const before = snapshot(`${root}/challenges`);
  const report = await offer(root, 77);
  expect(report).toMatchObject({ state: "waiting", doubt: "reference", broken: [] });
  expect(report.notices.join()).toContain("2 of 3 entries give 154, but the reference gives 0");
  expect(await rankedAfterScore(root)).toEqual(["ada", "bob", "cy"]);

  expect(await approveOffer(openContest(root), report.id, SANDBOX)).toMatchObject({ broken: ["ada", "bob"] });
  writeFiles(root, { "challenges/double/reference.ts": referenceWith() });
  expect(await removeCase(openContest(root), "double", [77])).toMatchObject({ refutations: 1 });
  expect(snapshot(`${root}/challenges`)["double/cases.json"]).toBe(before["double/cases.json"]);
  expect(await rankedAfterScore(root)).toEqual(["ada", "bob", "cy"]);
  expect(readJson(root, "scoreboard.json").challenges.double.refutations).toBeUndefined();
  expect(offers(openContest(root))).toMatchObject([{ state: "declined" }]);
});

test("so does a final case, until it is declined or the reference is mended", async () => {
  const root = await buggyContest();
  await closeNow(root);
  expect((await rescore(root)).notices.join()).toContain("offer 1 waits for you");
  expect([await phaseOf(root), await rankedAfterScore(root)]).toEqual(["judging", ["ada", "bob", "cy"]]);
  expect((await overview(openContest(root))).problems.join()).not.toContain("golf score");
  await declineOffer(openContest(root), 1);
  expect([await rankedAfterScore(root), await phaseOf(root)]).toEqual([["ada", "bob", "cy"], "final"]);
  writeFiles(root, { "challenges/double/reference.ts": referenceWith() });
  expect(await phaseOf(root)).toBe("judging");
  expect([await rankedAfterScore(root), await phaseOf(root)]).toEqual([["ada", "bob"], "final"]);
});

test("an input that takes an entry out of stack or over a limit waits, though it also breaks another", async () => {
  const root = makeContest(doubleFiles({ limits: { outputKiB: 1 } }));
  const deep = "f=n=>n<0?1+f(n):n*2";
  await enterAll(root, { ada: deep, bob: "n=>n>99?Array(n).fill(1):n*2", eve: "n=>n%1e3*2+(n<0)" });
  for (const n of [-1, 5000])
    expect(await offer(root, n)).toMatchObject({ state: "waiting", doubt: "limits" });
  await closeNow(root);
  await declineOffer(openContest(root), 1);
  expect([await rankedAfterScore(root), await phaseOf(root)]).toEqual([["eve", "ada", "bob"], "judging"]);
  expect(await approveOffer(openContest(root), 2, SANDBOX)).toMatchObject({ broken: ["bob", "eve"] });
  expect(await phaseOf(root)).toBe("final");
});

test("an offer that a crash cut short is still a refutation", async () => {
  const root = makeContest(doubleFiles());
  await enterAll(root, { ada: "n=>n%77*2" });
  await offer(root, 77);
  const [{ broken, ...ended }] = offers(openContest(root));
  writeFiles(root, { ".golf/offers.json": { offers: [{ ...ended, state: "running" }] } });
  expect(await approveOffer(openContest(root), 1, SANDBOX)).toMatchObject({
    state: "refuted",
    broken: ["ada"],
  });
  expect(readJson(root, "refutations.json").refutations).toHaveLength(1);
});

test("removing a case before anything is judged again restores the entry too", async () => {
  const root = makeContest(doubleFiles());
  await enterAll(root, { ada: "n=>n%77*2" });
  // Beside a server, refuting leaves the rejudge to that.
  const stopServing = markServed(root);
  await offer(root, 77).finally(stopServing);
  await removeCase(openContest(root), "double", [77]);
  expect(await rankedAfterScore(root)).toEqual(["ada"]);
});

test("a case may only expect an error where the reference fails", async () => {
  const reference = "export default (n) => { if (n < 0) throw Error('no'); return n ? 2 * n : NaN };";
  const contest = openContest(makeContest({ ...doubleFiles(), "challenges/double/reference.ts": reference }));
  const add = (n) => addCase(contest, "double", { input: [n], error: true });
  await expect(add(5)).rejects.toThrow("The reference answers this input, with 10");
  await expect(add(0)).rejects.toThrow("with NaN");
  expect(await add(-1)).toMatchObject({ expected: null });
});
