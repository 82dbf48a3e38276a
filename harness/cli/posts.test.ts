import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { golf, startGolf } from "../testing/command.ts";
import { enter, makeContest } from "../testing/contest.ts";
import { atoLink, tioLink } from "../testing/links.ts";
import { eventually, startServer } from "../testing/server.ts";
import { lacksLanguage, SANDBOX } from "../testing/tools.ts";

const POST =
  "# [JavaScript (Node.js)], <s>12</s> 9 bytes\n\n    (a,b)=>a+b\n\n[JavaScript (Node.js)]: https://example.org\n";
const DIFFERS = "Its header says 9 bytes, but it counts as 10 here.";

test("check and count take a post from a file or stdin, and say that its count differs", async () => {
  const root = makeContest({ "a.md": POST });
  const checked = await golf(root, ["check", "add", "a.md", "--json", ...SANDBOX]);
  expect(checked.json).toMatchObject({ verdict: "pass", bytes: 10 });
  expect(checked.stderr).toBe(`a.md: Read as a post in JavaScript. ${DIFFERS}\n`);
  const counted = await golf(root, ["count", "-"], { input: POST });
  expect(counted).toMatchObject({ stdout: "-: 10 bytes\n", stderr: expect.stringContaining(DIFFERS) });
});

test.skipIf(await lacksLanguage("perl"))("a link stands in for a file, and brings its flags", async () => {
  const link = tioLink("perl5", "$_+=<>", { lists: { options: ["-p"] } });
  const { json } = await golf(makeContest(), ["submit", "add", link, "--golfer", "ada", "--json"]);
  expect(json).toMatchObject({ verdict: "pass", language: "perl", flags: "-p", bytes: 6, rank: 1 });
});

test("the output of golf post is the same submission again", async () => {
  const root = makeContest();
  const { file } = await enter(root, "ada", "add", "js", Buffer.from("(a,b)=>a+b//\xe9\n", "latin1"), {
    exact: true,
  });
  const input = (await golf(root, ["post", "add", "--golfer", "ada"])).stdout;
  const { json } = await golf(root, ["submit", "add", "-", "--golfer", "ada", "--json", ...SANDBOX], {
    input,
  });
  expect(json).toMatchObject({ file, repeated: true });
});

test("--server is sent the code of a post, and of a link to TypeScript", async () => {
  const root = makeContest({ "a.md": POST });
  const server = await startServer(root);
  const remote = ["--server", server.url, "--token", await server.join("ada"), "--json"];
  const { json } = await golf(root, ["submit", "add", "a.md", ...remote]);
  expect(json).toMatchObject({ verdict: "pass", bytes: 10, notices: [expect.stringContaining(DIFFERS)] });
  const link = atoLink("typescript", "export default (a: number, b: number) => a + b");
  expect((await golf(root, ["check", "add", link, ...remote])).json).toMatchObject({ verdict: "pass" });
});

test("--watch judges each save of a post", async () => {
  const root = makeContest({ "a.md": POST });
  const { output } = startGolf(root, ["check", "add", "a.md", "--watch", ...SANDBOX]);
  await eventually(() => output.stdout.includes("10 bytes kept"));
  writeFileSync(join(root, "a.md"), POST.replace("(a,b)", "a=>b"));
  await eventually(() => output.stdout.includes("9 bytes kept"));
  expect(output.stderr.split(DIFFERS)).toHaveLength(2);
});

test.for([
  ["notes.md", /notes.md: no answer found/],
  ["strange.md", /strange.md: golf knows no language "Wobble"\. Name one with --lang/],
  ["https://example.org/a/1", /golf fetches no page/],
  ["https://tio.run/##AAAA", /cut short or damaged/],
])("%s is refused with the fix", async ([file, message]) => {
  const root = makeContest({ "notes.md": "# Notes\n\n    code", "strange.md": "# Wobble, 1 byte\n\n    +" });
  expect(await golf(root, ["check", "add", file])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  });
});
