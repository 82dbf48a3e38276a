import { join } from "node:path";
import { expect, test } from "vitest";
import * as library from "../index.ts";
import { makeContest, snapshot } from "../testing/contest.ts";

const { InputError, openContest, Watch } = library;
const functions = Object.entries(library).filter(([name]) => /^[a-z]/.test(name));
const operations = { ...Object.fromEntries(functions), "Watch.start": Watch.start };

/** A good call of each operation, by the names of its parameters. */
function goodCalls(root) {
  const contest = openContest(root);
  const [id, golfer, file] = ["add", "ada", join(root, "a.js")];
  const judging = { sandbox: "auto", onProgress() {} };
  const counting = { lang: "js", flags: "", exact: true, minify: false };
  const request = { challenge: id, file, ...counting, ...judging, seed: "s", kind: "function", entry: "f" };
  return {
    openContest: { folder: root, options: { readOnly: true } },
    list: { contest },
    show: { contest, id },
    leaderboard: { contest },
    challengeBoard: { contest, id },
    history: { contest, golfer, id },
    post: { contest, id, golfer, lang: "js" },
    score: { contest, options: { rejudge: true, check: true, ...judging } },
    verify: { contest, ids: [id], options: { update: true, ...judging } },
    fuzz: { contest, ids: [id], options: { seconds: 1, save: true, ...judging } },
    disqualify: { contest, file, reason: "copied" },
    rename: { contest, kind: "golfer", from: "a", to: "b" },
    doctor: { contest, mode: "auto", options: { languages: ["js"], all: true } },
    install: { contest, languages: ["jq"], options: { needed: true, dryRun: true } },
    init: { folder: join(root, "new"), options: { title: "T", harness: "golf.tgz" } },
    newChallenge: { contest, id: "more", options: { title: "T" } },
    importChallenge: { contest, request: { format: "arc", path: file, id: "more", property: "p" } },
    importAll: { contest, request: { format: "arc", path: root, onProgress() {} } },
    check: { contest, request: { ...request, source: "x", sourceBase64: "", language: "js", time: true } },
    submit: { contest, request: { ...request, golfer, score: true } },
    shrink: { contest, request: { challenge: id, file, out: file, seconds: 1, variants: 1, by: "chars" } },
    refute: { contest, id, input: "[1, 2]", options: { golfer, ...judging } },
    offers: { contest },
    approveOffer: { contest, id: 1, options: judging },
    declineOffer: { contest, id: 1, reason: "too large" },
    count: { file, options: { ...counting, contest } },
    overview: { contest },
    boards: { contest, options: { group: "staff" } },
    roster: { contest },
    auditLog: { contest },
    submissions: { contest, filter: { challenge: id, golfer, id } },
    updateGolfer: { contest, golfer, change: { displayName: "Ada", groups: [], banned: true } },
    issueToken: { contest, golfer, options: { replace: true } },
    revokeTokens: { contest, golfer, options: { id } },
    issueOrganiserToken: { contest },
    revokeOrganiserTokens: { contest },
    announce: { contest, text: "T", options: { challenge: id } },
    withdrawAnnouncement: { contest, id: 1 },
    questions: { contest },
    answer: { contest, id: 1, text: "T", options: { everyone: true } },
    setJoining: { contest, isOpen: true },
    freeze: { contest, isFrozen: true },
    setOpening: { contest, at: "later" },
    backup: { contest, file, options: { force: true } },
    setClose: { contest, change: { at: "now", extendMinutes: 1, challenge: id } },
    publishDraft: { contest, id },
    removeCase: { contest, id, input: "[1, 2]" },
    dropSubmission: { contest, id: "0123456789abcdef", reason: "No judge" },
    addCase: { contest, id, newCase: { input: [1, 2] } },
    serve: {
      contest,
      options: { host: "127.0.0.1", port: 0, slots: 2, joinCode: "c", proxy: true, log() {} },
    },
    writeSite: { contest, out: join(root, "site") },
    sizeOf: { source: "x" },
    "Watch.start": { contest, request, listener: { onReport() {}, onMinified() {}, onError() {} } },
  };
}

const errorOf = async (name, args) => {
  try {
    return await operations[name](...Object.values(args));
  } catch (error) {
    return error;
  }
};

test.for(Object.keys(operations))(
  "%s names an argument or a key of the wrong type, and writes nothing",
  async (name) => {
    const root = makeContest({ "a.js": "f=(a,b)=>a+b" });
    const [before, good] = [snapshot(root), goodCalls(root)[name]];
    const expectRefusal = async (place, args) => {
      const error = await errorOf(name, args);
      expect(error, place).toBeInstanceOf(InputError);
      expect(error.message).toContain(`${name}: "${place}`);
    };
    for (const junk of [7n, Symbol("junk"), [[]]]) {
      for (const [parameter, value] of Object.entries(good)) {
        // A list of lists is a good input.
        if (parameter === "input" && Array.isArray(junk)) continue;
        await expectRefusal(parameter, { ...good, [parameter]: junk });
        for (const key of /^(options|request|listener|filter|change)$/.test(parameter)
          ? Object.keys(value)
          : [])
          await expectRefusal(`${parameter}.${key}`, { ...good, [parameter]: { ...value, [key]: junk } });
      }
    }
    expect(snapshot(root)).toEqual(before);
  },
);

test("the message says what is wanted, and an asynchronous operation rejects", async () => {
  const root = makeContest();
  const contest = openContest(root);
  const { check, count, list, show, submit } = library;
  await expect(list("folder")).rejects.toThrow(
    'list: "contest" must be a contest from openContest, not "folder".',
  );
  await expect(show(contest)).rejects.toThrow('show: "id" is missing.');
  await expect(count("a\0")).rejects.toThrow('count: "file" must hold no NUL character');
  await expect(check(contest, null)).rejects.toThrow('check: "request" must be an object, not null.');
  await expect(check(contest, { challenge: "add", file: "a.js", exact: "yes" })).rejects.toThrow(
    'check: "request.exact" must be boolean, not "yes".',
  );
  await expect(submit(contest, { challenge: "add", file: "a.js" })).rejects.toThrow(
    '"request.golfer" is missing',
  );
});

test("unknown keys are ignored, and null is a key left out", async () => {
  const root = makeContest({ "a.js": "(a,b)=>a+b" });
  const request = { challenge: "add", file: join(root, "a.js"), seed: null, source: null, colour: "red" };
  expect((await library.check(openContest(root), request)).verdict).toBe("pass");
});
