// Each probe uses a build on a copy of the contest, and gives what a program would see, by label.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";

const READING = [
  "list",
  "show double",
  "show reverse",
  "board",
  "board double",
  "board reverse",
  "board reverse --by chars",
  "board double --lang perl",
  "board --lang python",
  ...["ada", "bob", "cy", "dee", "eve", "fay", "house"].map((golfer) => `board --golfer ${golfer}`),
  "post double --golfer ada",
  "post reverse --golfer cy",
  "count drafts/right.js drafts/module/main.ts",
  "count drafts/right.js --minify",
  "count drafts/right.js --exact --lang perl --flags=-Mlib",
];

const WORKING = [
  "score --rejudge",
  "score --check",
  "verify",
  "doctor",
  "site --out site",
  "fuzz double --seconds 1",
  "check double drafts/right.js --seed kept --time",
  "check double drafts/right.js --seed kept --kind function --style plain --output return",
  "check double drafts/wrong.py --seed kept",
  "check double drafts/fails-hidden.js --seed kept",
  "submit double drafts/right.js --seed kept --golfer gus",
  "submit double drafts/right.js --seed kept --golfer Gus",
  "submit double drafts/right.js --seed kept --golfer house",
  "disqualify solutions/double/eve/saved.py --reason Borrowed",
  "disqualify solutions/double/eve/saved.py --undo",
  "submit double drafts/wrong.py --seed kept --golfer gus",
  "token gus",
  "token gus --revoke",
  "new fresh --title Fresh",
  "import kattis drafts/kattis --id echo",
  "import exercism drafts/canonical-data.json --id negate --property negate",
  "import arc drafts/arc.json --id swap",
  "init club --title Club --harness https://golf.example.org/golf.tgz",
];

function outputOf(build, root, line) {
  const { status, stdout, stderr } = build.run(root, [...line.split(" "), "--json"]);
  return stdout ? { status, json: JSON.parse(stdout) } : { status, stderr };
}

export const outputsOf = (lines) => (build, root) =>
  Object.fromEntries(lines.map((line) => [line, outputOf(build, root, line)]));

export const readingCommands = outputsOf(READING);
export const workingCommands = outputsOf(WORKING);

export function pullRequests(build, root) {
  const identity = [
    "-c",
    "user.name=gus",
    "-c",
    "user.email=gus@example.invalid",
    "-c",
    "commit.gpgsign=false",
  ];
  const git = (line) => execFileSync("git", [...identity, ...line.split(" ")], { cwd: root });
  // Scored first, as the workflow would have done.
  outputOf(build, root, "score");
  for (const line of ["init -qb base", "add .", "commit -qm Start", "switch -qc entry"]) git(line);
  outputOf(build, root, "submit double drafts/right.js --golfer gus --no-score");
  for (const line of ["add solutions", "commit -qm Enter", "switch -q base"]) git(line);
  const at = "2024-03-04T00:00:00.000Z";
  const checks = ["gus", "ada"].map(
    (author) => `pull-request check --head entry --author ${author} --at ${at}`,
  );
  const checked = outputsOf(checks)(build, root);
  const [before, head] = ["base", "entry"].map((name) => String(git(`rev-parse ${name}`)).trim());
  git("merge -q entry");
  const merge = { number: 1, author: "gus", at, fromFork: true, before, after: head, head };
  writeFileSync(join(root, "merges.json"), JSON.stringify([merge]));
  return { ...checked, ...outputsOf(["pull-request settle --merges merges.json"])(build, root) };
}

export function library(build, root) {
  const { status, stdout, stderr } = build.node(
    [join(import.meta.dirname, "call-library.js"), build.folder],
    root,
  );
  if (status !== 0) throw new Error(stderr);
  return JSON.parse(stdout);
}

const API = [
  "/api/scoreboard",
  "/api/languages",
  "/api/challenges",
  "/api/challenges/double",
  "/api/challenges/reverse",
  "/api/challenges/none",
  "/api/golfers/ada/history",
  "/api/golfers/cy/history",
  "/api/golfers/bob/history?challenge=reverse",
  "/api/golfers/nobody/history",
  "/api/me",
];

/** `held` has the tokens, the ids that wait in the inbox, and the paths of the release's pages. */
export function routes(build, root, { token, joinedToken, joinCode, reply, waiting, pages }) {
  return build.serve(root, async (announced, request) => {
    const seen = { serve: announced };
    const get = async (path, token) => {
      seen[`GET ${path}${token ? " with a token" : ""}`] = await request(path, { token });
    };
    const post = async (label, path, body) => {
      seen[`POST ${path}, ${label}`] = await request(path, { token, body });
      return seen[`POST ${path}, ${label}`].json;
    };
    // The boards are only steady once the inbox is empty.
    for (const id of [...waiting, reply.id]) await get(`/api/submissions/${id}`, joinedToken);
    for (const path of [...API, "/", ...pages]) await get(path);
    await get("/api/me", token);
    seen["GET /api/events"] = await firstEvent(`${announced.url}/api/events`);

    await post("with the code", "/api/join", { name: "gus", code: joinCode });
    await post("with a taken name", "/api/join", { name: "ada", code: joinCode });
    await post("with a wrong code", "/api/join", { name: "hal", code: "wrong" });
    const order = { challenge: "double", language: "python", seed: "kept" };
    const options = {
      flags: "",
      entry: "f",
      kind: "function",
      style: "plain",
      strings: "string",
      output: "return",
    };
    const { id } = await post("right", "/api/checks", { ...order, ...options, source: "f=lambda n:n*2" });
    seen["GET /api/checks/:id"] = await request(`/api/checks/${id}`, { token });
    const program = { kind: "program", input: "stdin-lines", newline: true, exact: true, minify: false };
    await post("a program", "/api/checks", { ...order, ...program, source: "print(int(input())*2)" });
    await post("wrong", "/api/checks", { ...order, source: "lambda n:n*n" });
    await post("an unknown key", "/api/checks", { ...order, source: "", colour: "red" });
    await post("right", "/api/submissions", { ...order, golfer: "ada", sourceBase64: btoa("lambda n:2*n") });
    await post("as another golfer", "/api/submissions", { ...order, golfer: "cy", source: "lambda n:2*n" });
    return seen;
  });
}

async function firstEvent(url) {
  const response = await fetch(url);
  let text = "";
  for await (const chunk of response.body) {
    text += Buffer.from(chunk);
    if (text.includes("\n\n")) break;
  }
  return {
    status: response.status,
    event: /^event: (.*)/m.exec(text)?.[1],
    isNumbered: /^data: \d+$/m.test(text),
  };
}

/** Each command's arguments and options, from its help: their types, choices and defaults. */
export function options(build, root, commands) {
  const describe = (command) => {
    const help = build.run(root, [command, "--help"]).stdout;
    const [usage, ...entries] = help.split(/\n(?= {2}(?:-\w, | {4})?--\w| {2}\w)/);
    const described = entries.map((entry) => {
      const tags = entry.replace(/\s+/g, " ");
      const choices = /\[choices: (.*?)\]/.exec(tags)?.[1];
      return [
        /^ (?:-\w, )?(\S+)/.exec(tags)[1],
        {
          type: /\[(string|boolean|number|array)\]/.exec(tags)?.[1],
          choices: choices && JSON.parse(`[${choices}]`),
          // The number of slots follows the machine.
          default: tags.includes("--slots") ? undefined : /\[default: (.*?)\](?= |$)/.exec(tags)?.[1],
          isRequired: tags.includes("[required]"),
        },
      ];
    });
    const positionals = usage.split("\n")[0].match(/(?<=[<[])\w+/g) ?? [];
    // By position, so that a further one may follow.
    return { positionals: { ...positionals }, options: Object.fromEntries(described) };
  };
  return Object.fromEntries(commands.map((command) => [command, describe(command)]));
}
