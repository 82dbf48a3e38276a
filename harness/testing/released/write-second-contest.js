// Usage: node write-second-contest.js RELEASE, where RELEASE is a built checkout of 944ecf9. It writes second/.
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Build } from "./build.js";
import { outputsOf } from "./probes.js";
import { clockAt, commandOf, leaveWaiting, submitterOf, writeFiles } from "./write-contest.js";

const READING = ["board", "roster", "questions", "offers", "audit", "submissions"];

/** Its generator draws 500 once in 500 times, so an answer that is only wrong there passes five random cases. */
const timesChallenge = (id, factor, settings) => ({
  [`challenges/${id}/spec.md`]: `# ${id}\n\nGive ${factor} times \`n\`.\n`,
  [`challenges/${id}/challenge.json`]: {
    version: 2,
    title: id,
    params: [{ name: "n", type: "int" }],
    returns: "int",
    random: 5,
    ...settings,
  },
  [`challenges/${id}/cases.json`]: [{ input: [7], expected: 7 * factor }],
  [`challenges/${id}/reference.ts`]: `export default (n: number) => ${factor} * n;\n`,
  [`challenges/${id}/generate.ts`]: "export default (random) => [random.int(1, 500)];\n",
});

const FILES = {
  "contest.json": {
    title: "Second",
    opens: "2025-03-01T00:00:00Z",
    closes: "2999-01-01T00:00:00Z",
    languages: ["javascript", "perl"],
    unranked: ["house"],
    finalCases: 5000,
  },
  ...timesChallenge("double", 2, { weight: 2, io: "strict" }),
  "challenges/double/validate.ts": 'export default (n: number) => (n > 0 ? undefined : "n is positive");\n',
  ...timesChallenge("triple", 3, { closes: "2025-03-02T00:00:00Z" }),
  ...timesChallenge("negate", -1),
};

const release = resolve(process.argv[2]);
const root = mkdtempSync(join(tmpdir(), "golf-record-"));
const at = (time) => new Build(release, clockAt(time));
const golfAt = (time) => commandOf(at(time), root);

async function play({ joinCode, organiserToken }, request) {
  const post = async (path, token, body) => (await request(`/api/${path}`, { token, body })).json;
  const enter = async (name, more) =>
    (await post("join", undefined, { name, code: joinCode, ...more })).token;
  const [ada, bob, cy] = [
    await enter("ada", { displayName: "Ada Å" }),
    await enter("bob"),
    await enter("cy"),
  ];
  const submit = (token, challenge, source) =>
    post("submissions", token, { challenge, language: "js", source });
  const reply = await submit(ada, "double", "n=>n+n+0+0+0");
  await submit(ada, "double", "n=>n%600*2");
  await submit(ada, "triple", "n=>n+n+n+0+0");
  await submit(ada, "triple", "n=>n%500*3");
  await submit(bob, "triple", "n=>n+n+n+0+0+0");
  await submit(bob, "negate", "n=>n>5e3?0:-n");
  await submit(bob, "negate", "n=>n");
  await submit(cy, "triple", "n=>n*3");
  for (const [challenge, input] of [
    ["double", "[9]"],
    ["double", "[600]"],
    ["negate", "[1]"],
    ["negate", "[2]"],
  ])
    await post("refutations", bob, { challenge, input });
  for (const text of ["Can n be 0?", "Is there a prize?"]) await post("questions", ada, { text });
  return { organiserToken, ada, bob, cy, mate: (await post("me/tokens", ada, {})).token, reply };
}

function organise(golf) {
  const { file } = golf(["board"]).challenges.triple.entries.find(({ golfer }) => golfer === "cy");
  golf(["disqualify", file, "--reason", "Copied from the chat"]);
  golf(["offers", "--decline", "3", "--reason", "Too small"]);
  golf(["answer", "1", "No.", "--everyone"]);
  golf(["announce", "An hour is left.", "--challenge", "triple"]);
  golf(["golfer", "ada", "--groups", "staff"]);
  golf(["golfer", "cy", "--ban"]);
  golf(["rename", "golfer", "bob", "rob"]);
  golf(["add-case", "negate", "--input", "[9000]", "--hidden"]);
  golf(["score"]);
}

writeFiles(root, FILES);
submitterOf(golfAt("2025-02-28T00:00:00Z"))("house", "double", "javascript", "n=>2*n");
const held = await at("2025-03-01T10:00:00Z").serve(root, play);
organise(golfAt("2025-03-01T12:00:00Z"));
const afterClose = "2025-03-03T00:00:00Z";
submitterOf(golfAt(afterClose))("dee", "triple", "javascript", "n=>3*n");
golfAt(afterClose)(["score"]);
await leaveWaiting(release, root, afterClose, held.ada, [
  { challenge: "double", language: "perl", source: "print<>*2" },
  { challenge: "triple", language: "perl", source: "print<>*3" },
]);
const commands = outputsOf(READING)(new Build(release), root);

// The cache names this machine's tools, and the .gitignore would keep the rest of .golf/ out of git.
for (const name of ["cache", ".gitignore"]) rmSync(join(root, ".golf", name), { recursive: true });
const second = join(import.meta.dirname, "second");
rmSync(second, { recursive: true, force: true });
cpSync(root, join(second, "contest"), { recursive: true });
writeFiles(second, { "recorded.json": `${JSON.stringify({ held, commands }, null, 1)}\n` });
rmSync(root, { recursive: true });
