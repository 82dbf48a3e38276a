import { expect, test, vi } from "vitest";
import { loadChallenge } from "../../contest/challenges.ts";
import { challengeFingerprint, verdictFingerprint } from "../../contest/fingerprint.ts";
import { openContest } from "../../index.ts";
import { filesFingerprint } from "../../server/judging/job.ts";
import { JobJudge } from "../../server/judging/job-judge.ts";
import { golf } from "../../testing/command.ts";
import { challengeFiles, makeContest, readJson, writeFiles } from "../../testing/contest.ts";
import { fakeConda } from "../../testing/toolchains.ts";
import { lacksLanguage, SANDBOX } from "../../testing/tools.ts";
import { languageNamed } from "../index.ts";

const lacksSed = await lacksLanguage("sed");
const pin = (root, toolchains) => writeFiles(root, { "contest.json": { toolchains } });
const echo = () => makeContest(challengeFiles("echo", ["string"], "string", [[["ab"], "ab"]]));
const inContest = (root, id) => languageNamed(id, openContest(root).languages);

test.skipIf(lacksSed)("only the pinned version judges, and until it is here no verdict changes", async () => {
  const { env } = fakeConda();
  const root = writeFiles(echo(), { "solutions/echo/ada/a.sed": "s/x/y/" });
  const score = () => golf(root, ["score", "--json", ...SANDBOX], { env });
  const record = () => readJson(root, "solutions/echo/ada/a.sed.json");
  await score();
  const before = record();

  pin(root, { sed: "3.1" });
  const mismatch = /pins 3\.1, but \S+ is 4\.\S+ Install it with: golf install sed/;
  const checked = await golf(root, ["check", "echo", "solutions/echo/ada/a.sed"], { env });
  expect(checked).toMatchObject({ status: 3, stderr: expect.stringMatching(mismatch) });
  expect((await score()).json).toMatchObject({ judged: 0, notices: [expect.stringMatching(mismatch)] });
  expect(record()).toEqual(before);

  await golf(root, ["install"], { env });
  expect((await score()).json).toMatchObject({ judged: 1, notices: [] });
  expect(record()).toMatchObject({ verdict: "pass", toolchain: "3.1.1" });
  pin(root, {});
  await score();
  expect(record()).toEqual(before);
});

test("a pin changes the fingerprint of its own language alone", () => {
  const root = pin(makeContest(), { python3: "3.13" });
  const fingerprint = (id) => verdictFingerprint({ files: "f", standing: "s" }, inContest(root, id));
  expect(fingerprint("ruby")).toBe(
    verdictFingerprint({ files: "f", standing: "s" }, inContest(makeContest(), "ruby")),
  );
  expect(fingerprint("python")).not.toBe(fingerprint("ruby"));
});

test.skipIf(lacksSed)(
  "a worker judges nothing under another pin, or without the pinned version",
  async (context) => {
    vi.stubEnv("GOLF_TOOLCHAINS", fakeConda().store);
    const [server, worker] = [pin(echo(), { sed: "3.1" }), echo()];
    context.onTestFinished(() => void vi.unstubAllEnvs());
    const files = challengeFingerprint(loadChallenge(openContest(server), "echo"));
    const order = {
      challenge: "echo",
      language: "sed",
      extension: "sed",
      source: btoa("s/x/y/"),
      options: {},
    };
    const job = { order, seed: "s", fingerprint: filesFingerprint(files, inContest(server, "sed")) };
    const judge = new JobJudge(worker, "auto");
    expect(await judge.judge({ ...job, fingerprint: undefined })).toMatchObject({
      report: { verdict: "pass" },
    });
    expect(await judge.judge(job)).toMatchObject({ kind: "fault", cause: "other-files" });
    pin(worker, { sed: "3.1" });
    expect(await judge.judge(job)).toMatchObject({ kind: "fault", cause: "missing-tool" });
  },
);

test.for([
  [{ python: 3.1 }, 'a version in quotes, such as "3.13"'],
  [{ python: "3 --channel x" }, "a version in quotes"],
  [{ pyhton: "3.13" }, 'Did you mean "python"'],
  [{ python: "3.13", py: "3.12" }, "pinned twice"],
  [{ brainfuck: "1" }, "does not tell its version"],
])("%j is refused", ([toolchains, message]) => {
  const root = pin(makeContest(), toolchains);
  expect(() => openContest(root)).toThrow(message);
});
