import { expect, test } from "vitest";
import { challengeFiles, judge, makeContest } from "../../testing/contest.ts";
import { describeEachSandbox } from "../../testing/sandboxes.ts";

const OK = challengeFiles(
  "ok",
  ["int"],
  "string",
  [1, 2, 3].map((n) => [[n], "ok"]),
);
const run = (extension, source, options) =>
  judge(makeContest(OK), "ok", extension, source, { kind: "program", ...options });

const writesToStdout = async (options) => {
  const source = 'lambda n:print("ok",file=open("/dev/stdout","w"))';
  expect((await run("py", source, { kind: "function", ...options })).failure).toBeUndefined();
};

test("a function writes to /dev/stdout too, with no sandbox", () => writesToStdout({ sandbox: "off" }));

describeEachSandbox(() => {
  test("a function writes to /dev/stdout too", () => writesToStdout({}));

  test("Python's multiprocessing works", async () => {
    const source = 'from multiprocessing import*\nwith Pool(2)as p:print(*p.map(str.lower,"OK"),sep="")';
    expect((await run("py", source)).failure).toBeUndefined();
  });

  test.for([
    ["sh", "[ -e /dev/shm/x ] || { echo >/dev/shm/x && echo ok; }"],
    ["py", 'open("/dev/shm/x","x");print("ok")'],
  ])("no case of a .%s program finds what another left in /dev/shm", async ([extension, source]) => {
    expect((await run(extension, source)).failure).toBeUndefined();
  });

  test("/dev/shm is bounded", async () => {
    const source = "head -c 1M /dev/zero >/dev/shm/x && ! head -c 33M /dev/zero >/dev/shm/x && echo ok";
    expect((await run("sh", source)).failure).toBeUndefined();
  });
});
