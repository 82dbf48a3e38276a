import { expect, test } from "vitest";
import { failureLines } from "../../cli/failure-report.ts";
import { newChallenge, openContest, refute, show, verify } from "../../index.ts";
import { enter, judge, makeContest } from "../../testing/contest.ts";
import { dieFiles, randomFiles } from "../../testing/dice.ts";
import { SANDBOX_MODE } from "../../testing/tools.ts";

const ORDERS = `function orders(items) {
  return items.length < 2 ? [items] : items.flatMap((item, at) => orders(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));
}`;
const shuffleFiles = (...lists) =>
  randomFiles(
    "shuffle",
    ["int[]"],
    "int[]",
    lists.map((list) => [list]),
    ORDERS,
  );
const inPlace = (bound) => `a=>{a.map((x,i)=>{j=Math.random()*${bound}|0;[a[i],a[j]]=[a[j],a[i]]})}`;
const [FISHER_YATES, SWAP_WITH_ANY] = [inPlace("-~i"), inPlace("a.length")];

test("a shuffle in place passes, and a function that does nothing is told so", async () => {
  const root = makeContest(shuffleFiles([1, 2]));
  expect(await judge(root, "shuffle", "js", FISHER_YATES)).toMatchObject({
    verdict: "pass",
    convention: { output: "mutate" },
  });
  expect((await judge(root, "shuffle", "js", "a=>[1,1]")).failure.message).toBe(
    "gave a result that is not among the outcomes: [1,2], [2,1]",
  );
});

test("a program that seeds itself from the clock is told why it fails, with its counts", async () => {
  const source = 'main(){srand(time(0));printf("%d",rand()%6+1);}';
  const { verdict, failure } = await judge(makeContest(dieFiles()), "die", "c", source);
  expect([verdict, failure.message]).toEqual(["wrong", expect.stringContaining("seeded from the clock")]);
  expect(failureLines(failure).join("\n")).toMatch(/\d: \d+ +█/);
});

test("an offered input refutes an entry that is biased on it", async () => {
  const root = makeContest(shuffleFiles([1, 2]));
  const biased = "a=>a.sort(_=>Math.random()-.5)";
  expect((await enter(root, "ada", "shuffle", "js", biased)).verdict).toBe("pass");
  expect((await enter(root, "bob", "shuffle", "js", FISHER_YATES)).verdict).toBe("pass");
  expect(await refute(openContest(root), "shuffle", "[[1,2,3]]", { sandbox: SANDBOX_MODE })).toMatchObject({
    state: "refuted",
    broken: ["ada"],
  });
  expect((await judge(root, "shuffle", "js", SWAP_WITH_ANY, { output: "mutate" })).failure.message).toMatch(
    /^is not fair/,
  );
});

test("entries that all lack the same outcome put the challenge in doubt, and do not fall", async () => {
  const mistaken = "(n) => Array.from({ length: n === 3 ? 4 : n }, (_, side) => side + 1)";
  const root = makeContest(randomFiles("die", ["int"], "int", [[2]], mistaken, { fair: false }));
  for (const golfer of ["ada", "bob"])
    await enter(root, golfer, "die", "js", `n=>Math.random()*n+1|0//${golfer}`);
  const { state, doubt, notices } = await refute(openContest(root), "die", "[3]", { sandbox: SANDBOX_MODE });
  expect([state, doubt, notices.join()]).toEqual([
    "waiting",
    "reference",
    expect.stringContaining('give "no 4"'),
  ]);
});

test("an example lists the outcomes, and no answer", async () => {
  const files = randomFiles("coin", [], "string", [], '() => ["H", "H", "H", "T"]');
  const { examples } = await show(openContest(makeContest(files)), "coin");
  expect(examples).toMatchObject([
    { expected: null, outcomes: { count: 2, values: ["H", "T"], chances: [0.75, 0.25] } },
  ]);
});

test("the skeleton verifies", async () => {
  const contest = openContest(makeContest());
  await newChallenge(contest, "own", { kind: "random" });
  const { ok, findings } = (await verify(contest, ["own"])).challenges[0];
  expect([ok, findings.find(({ subject }) => subject.startsWith("wrong/")).status]).toEqual([true, "ok"]);
});

test.for([
  ["() => null", /gave null, and there is no checker/],
  ["() => Array(100001).fill(1)", /over 100,000 outcomes/],
])("outcomes of %s are the organiser's fault", async ([outcomes, message]) => {
  const root = makeContest(randomFiles("die", [], "int", [], outcomes));
  await expect(judge(root, "die", "js", "_=>1")).rejects.toThrow(message);
});

test("verify refuses a challenge in which nothing is random", async () => {
  const root = makeContest(randomFiles("die", [], "int", [], "() => [4, 4]"));
  const { findings } = (await verify(openContest(root), ["die"])).challenges[0];
  const failed = findings.filter(({ status }) => status === "failed").map(({ detail }) => detail);
  expect(failed).toEqual([
    expect.stringContaining("nothing is random"),
    expect.stringContaining("the constant 4 passes"),
  ]);
});
