import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { Build } from "./build.js";

const CHALLENGES = {
  "contest.json": {
    title: "Released",
    opens: "2024-03-01T00:00:00Z",
    closes: "2999-01-01T00:00:00Z",
    languages: ["javascript", "python", "perl"],
    extraLanguages: {
      flip: { extension: "flip", command: ["perl", "flip.pl", "{source}"], files: ["flip.pl"] },
    },
    unranked: ["house"],
  },
  "flip.pl": "chomp($text = <STDIN>);\n$text = reverse $text for <> =~ /r/g;\nprint $text;\n",
  "challenges/double/spec.md": "# Double it\n\nGive twice `n`.\n",
  "challenges/double/challenge.json": {
    title: "Double it",
    params: [{ name: "n", type: "int" }],
    returns: "int",
    random: 20,
  },
  "challenges/double/cases.json": [
    { input: [2], expected: 4 },
    { input: [-7], note: "Negative" },
  ],
  "challenges/double/hidden.json": [{ input: [123456], expected: 246912 }],
  "challenges/double/reference.ts": "export default (n: number) => 2 * n;\n",
  "challenges/double/generate.ts":
    "export default (random, size) => [random.int(-9, 9 + Math.floor(1000 * size))];\n",
  "challenges/double/wrong/squares.js": "n=>n*n",
  "challenges/reverse/spec.md": "# Reverse\n\nGive `text` backwards.\n",
  "challenges/reverse/challenge.json": {
    title: "Reverse",
    params: [{ name: "text", type: "string" }],
    returns: "string",
    records: { python: 16 },
    closes: "2024-03-02T00:00:00Z",
  },
  "challenges/reverse/cases.json": [
    { input: ["golf"], expected: "flog" },
    { input: ["a bc"], expected: "cb a" },
  ],
};

// Files outside solutions/ that are submitted or imported, here and by the probes.
const DRAFTS = {
  "drafts/module/main.ts": 'import { add } from "./add.ts";\n\nexport default (n: number) => add(n, n);\n',
  "drafts/module/add.ts": "export const add = (a: number, b: number) => a + b;\n",
  "drafts/right.js": "n => n + n\n",
  "drafts/wrong.py": "lambda n:n*n",
  "drafts/fails-hidden.js": "n=>n>1e5?0:n*2",
  "drafts/kattis/problem.yaml": "name: Echo\nlicense: cc0\n",
  "drafts/kattis/data/sample/1.in": "3\n",
  "drafts/kattis/data/sample/1.ans": "3\n",
  "drafts/arc.json": {
    train: [{ input: [[1, 2]], output: [[2, 1]] }],
    test: [{ input: [[3, 4]], output: [[4, 3]] }],
  },
  "drafts/canonical-data.json": {
    exercise: "negate",
    cases: [{ description: "one", property: "negate", input: { n: 1 }, expected: -1 }],
  },
};

const DROPPED = {
  "solutions/double/dee/main.js":
    'import { twice } from "./lib/twice.js";\n\nexport default (n) => twice(n);\n',
  "solutions/double/dee/lib/twice.js": "export const twice = (n) => n * 2;\n",
  "solutions/double/eve/saved.py": "\ufeffdef f(n):\r\n return n*2\r\n",
  "solutions/double/eve/wrong.js": "n=>n",
};

export function writeFiles(root, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), typeof content === "string" ? content : `${JSON.stringify(content)}\n`);
  }
}

/** Makes Node believe that it is now `time`, so that the contest's past stays past on any machine. */
export function clockAt(time) {
  const script = `const Real = Date, shift = ${Date.parse(time) - Date.now()}, now = () => Real.now() + shift;
    globalThis.Date = new Proxy(Real, {
      construct: (_, args) => new Real(...(args.length ? args : [now()])),
      get: (_, key) => (key === "now" ? now : Real[key]),
    });`;
  return { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(script)}` };
}

export function commandOf(build, root) {
  return (args, input) => {
    const { status, stdout, stderr } = build.run(root, [...args, "--json"], input);
    if (status !== 0) throw new Error(`golf ${args.join(" ")} ended with ${status}: ${stdout}${stderr}`);
    return JSON.parse(stdout);
  };
}

export const submitterOf =
  (golf) =>
  (golfer, id, language, source, ...more) =>
    golf(["submit", id, "-", "--lang", language, "--golfer", golfer, ...more], source);

function enterByCommand(golf, root) {
  const submit = submitterOf(golf);
  submit("ada", "double", "javascript", "n=>n+n+0");
  submit("ada", "double", "javascript", "n=>n*2");
  submit("Bob", "double", "javascript", "n=>n+n");
  submit("Bob", "double", "perl", "$_*=2", "--flags=-p");
  submit("cy", "double", "perl", "print sum<>*2", "--flags=-MList::Util=sum");
  submit("cy", "double", "python", Buffer.from("#coding:L1\nlambda n:n*ord('\xe9')*2//233", "latin1"));
  submit("house", "double", "python", "lambda n:n*2");
  golf(["submit", "double", "drafts/module/main.ts", "--golfer", "cy"]);
  submit("ada", "reverse", "python", "lambda s:s[::-1]");
  submit("ada", "reverse", "flip", "r");
  submit("cy", "reverse", "python", "lambda s:s[::-1]#\u00e9");
  submit("cy", "reverse", "perl", Buffer.from("$_=reverse;'\xff'", "latin1"), "--flags=-pl -Mlib");
  submit("Bob", "reverse", "python", "lambda text:text[::-1]");
  const { file } = submit("Bob", "reverse", "python", "lambda t:t[::-1]");
  golf(["disqualify", file, "--reason", "Copied from the chat"]);
  writeFiles(root, DROPPED);
  golf(["score"]);
}

/** A server that cannot find Perl keeps Perl submissions in its inbox. */
export async function leaveWaiting(release, root, time, token, waiting) {
  const path = mkdtempSync(join(tmpdir(), "golf-path-"));
  symlinkSync(execFileSync("which", ["bwrap"], { encoding: "utf8" }).trim(), join(path, "bwrap"));
  const build = new Build(release, { ...clockAt(time), PATH: path });
  await build.serve(root, async (_, request) => {
    for (const body of waiting) {
      const { status } = await request("/api/submissions", { token, body });
      if (status !== 503) throw new Error(`A submission that should wait got ${status}.`);
    }
  });
  rmSync(path, { recursive: true });
}

/** Has the release play a contest in `root`. Gives what a golfer would hold: tokens, the join code and a reply. */
export async function writeContest(release, root) {
  const at = (time) => new Build(release, clockAt(time));
  writeFiles(root, { ...CHALLENGES, ...DRAFTS });
  const early = commandOf(at("2024-03-01T09:00:00Z"), root);
  early(["verify", "--update"]);
  const [token, revokedToken] = ["ada", "cy"].map((golfer) => early(["token", golfer]).token);
  early(["token", "cy", "--revoke"]);
  const joined = await at("2024-03-01T10:00:00Z").serve(root, async ({ joinCode }, request) => {
    const { token } = (await request("/api/join", { body: { name: "fay", code: joinCode } })).json;
    const body = { challenge: "double", language: "python", source: "lambda n:n+n" };
    return { joinCode, joinedToken: token, reply: (await request("/api/submissions", { token, body })).json };
  });
  enterByCommand(commandOf(at("2024-03-01T11:00:00Z"), root), root);
  await leaveWaiting(release, root, "2024-03-01T12:00:00Z", joined.joinedToken, [
    { challenge: "reverse", language: "perl", source: "$_=reverse", flags: "-pl" },
    { challenge: "double", language: "perl", source: "print<>*3" },
  ]);
  submitterOf(commandOf(at("2024-03-03T00:00:00Z"), root))("dee", "reverse", "python", "lambda x:x[::-1]");
  // The cache names this machine's tools, and the .gitignore would keep the rest of .golf/ out of git.
  for (const name of ["cache", ".gitignore"]) rmSync(join(root, ".golf", name), { recursive: true });
  const seedSecret = readFileSync(join(root, ".golf/seed-secret"), "utf8").trim();
  return { token, revokedToken, ...joined, seedSecret };
}
