import { readdirSync, readFileSync, renameSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openContest } from "../../../contest/contest.ts";
import { enter, makeContest, snapshot, sumFiles, tempFolder, writeFiles } from "../../../testing/contest.ts";
import { lacksSandbox } from "../../../testing/tools.ts";
import { dryRun } from "../dry-run/dry-run.ts";
import { overview } from "../overview.ts";
import { loadSettings, saveSettings } from "../settings.ts";
import { editCase } from "./cases.ts";
import { addShipped } from "./create.ts";
import { loadForEditing } from "./load.ts";
import { saveChallenge } from "./save.ts";

const ownFiles = (root) => Object.entries(snapshot(root)).filter(([path]) => !path.startsWith(".golf/"));

/** Saves these texts over the files as they are now. */
async function save(contest, id, texts) {
  const { files } = await loadForEditing(contest, id);
  const versionOf = (name) => files.find((file) => file.name === name)?.version ?? null;
  return saveChallenge(
    contest,
    id,
    Object.entries(texts).map(([name, text]) => ({ name, text, version: versionOf(name) })),
  );
}

test("nothing is saved that could run outside the sandbox, or that lies outside the challenge", async () => {
  const root = makeContest(sumFiles());
  const before = ownFiles(root);
  const names = [
    ...["reference.ts", "reference.mts", "check.javascript.ts", "reference.TS", "formats.ts", "picture.ts"],
    ...["reference.js", "validate.cjs", "helper.js", "package.json", "reference.json", "wrong/a.py"],
    ...["../add/spec.md", "../../contest.json", "reference.py/../x.ts", "reference.py ", ""],
  ];
  for (const name of names)
    await expect(save(openContest(root), "sum", { "spec.md": "New", [name]: "0" }), name).rejects.toThrow(
      /sandbox|cannot write/,
    );
  for (const id of ["..", "../challenges/sum", "sum/"])
    await expect(save(openContest(root), id, { "spec.md": "New" })).rejects.toThrow("Unknown challenge");
  await expect(
    save(openContest(root, { sandbox: "off" }), "add", { "reference.js": "(a,b)=>a+b" }),
  ).rejects.toThrow("without a sandbox");
  await expect(save(openContest(root), "sum", { "spec.md": "New", "cases.json": "[" })).rejects.toThrow(
    /cases.json:1:2.*Nothing was saved/,
  );
  writeFiles(root, { "reference/rover/answers.json": "[]" });
  await expect(addShipped(openContest(root), ["mobile", "rover"])).rejects.toThrow("already exists");
  expect(ownFiles(root).filter(([path]) => !path.includes("rover"))).toEqual(before);
});

test.skipIf(lacksSandbox)(
  "TypeScript gives way to sandboxed code, and a file keeps its line ends",
  async () => {
    const root = makeContest({ ...sumFiles(), "challenges/sum/spec.md": "\ufeffOne\r\ntwo\r\n" });
    const texts = {
      "reference.ts": null,
      "generate.ts": null,
      "reference.js": "(a,b)=>a+b",
      "spec.md": "One\nthree\n",
    };
    expect(await save(openContest(root), "sum", texts)).toEqual({ challenge: "sum" });
    expect(readdirSync(join(root, "challenges/sum"))).toEqual([
      "cases.json",
      "challenge.json",
      "reference.js",
      "spec.md",
    ]);
    expect(readFileSync(join(root, "challenges/sum/spec.md"), "utf8")).toBe("One\r\nthree\r\n");
  },
);

test("a dry run writes nothing, even through a link, and knows the contest's own languages", async () => {
  const extraLanguages = {
    own: { extension: "own", command: ["sh", "run.sh", "{source}"], files: ["run.sh"] },
  };
  const root = makeContest({
    "contest.json": { extraLanguages },
    "run.sh": "",
    "challenges/add/hidden.json": [{ input: [8, 8], expected: 16 }],
  });
  await enter(root, "ada", "add", "js", "(a,b)=>a+b");
  const outside = tempFolder();
  renameSync(join(root, "challenges/add"), join(outside, "add"));
  symlinkSync(join(outside, "add"), join(root, "challenges/add"));
  const contest = openContest(root);
  const before = [readFileSync(join(root, "contest.json"), "utf8"), snapshot(outside)];
  const { version } = (await loadForEditing(contest, "add")).cases.at(-1);
  expect(
    await dryRun(contest, (copy) => editCase(copy, "add", version, { input: [8, 8], expected: 17 })),
  ).toEqual([
    { kind: "reveals", text: "1 hidden case will be visible to golfers." },
    { kind: "drops", text: expect.stringContaining("1 of 1 entry will fail: ada in JavaScript") },
  ]);
  const settings = await loadSettings(contest);
  expect(
    await dryRun(contest, (copy) => saveSettings(copy, settings.version, { languages: ["python"] })),
  ).toEqual([{ kind: "drops", text: expect.stringContaining("will take no rank (language not allowed)") }]);
  expect([readFileSync(join(root, "contest.json"), "utf8"), snapshot(outside)]).toEqual(before);
  expect(readdirSync(join(root, ".golf/cache/.copies"))).toEqual([]);
});

test("mending a challenge that could not be read is foreseen to reveal it", async () => {
  const root = makeContest({ "contest.json": { closes: "2021-01-01T00:00:00Z" } });
  const whole = readFileSync(join(root, "challenges/add/challenge.json"), "utf8");
  writeFiles(root, { "challenges/add/challenge.json": "{" });
  expect(
    await dryRun(openContest(root), (copy) => save(copy, "add", { "challenge.json": whole })),
  ).toContainEqual({
    kind: "reveals",
    text: "Every source becomes public, and so does the reference, for Add two integers.",
  });
});

test("a case in plain files can be edited, and broken cases are named with their place", async () => {
  const root = makeContest({ "challenges/add/cases/a.in": "1\n1\n", "challenges/add/cases/a.out": "3\n" });
  const contest = openContest(root);
  const [{ version }] = (await loadForEditing(contest, "add")).cases;
  await editCase(contest, "add", version, { input: "[1, 1]", expected: 2 });
  expect((await loadForEditing(contest, "add")).cases.filter(({ input }) => input === "[1,1]")).toMatchObject(
    [{ expected: "2" }],
  );
  await expect(editCase(contest, "add", version, { input: "[1, 1]", expected: 4 })).rejects.toThrow(
    "has been changed",
  );
  writeFiles(root, { "challenges/add/cases.json": "[\n{,", "challenges/add/hidden.json": [{ input: [1] }] });
  expect((await overview(contest)).problems).toEqual([
    expect.stringMatching(/^challenges\/add\/cases.json:2:2: /),
    expect.stringMatching(/^challenges\/add\/hidden.json:3:14: case 1/),
  ]);
});
