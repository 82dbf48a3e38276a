import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { check, openContest, Watch } from "../index.ts";
import { golf, withoutSandbox } from "../testing/command.ts";
import { makeContest, writeFiles } from "../testing/contest.ts";
import { tioLink } from "../testing/links.ts";

const REFUSAL = /No sandbox: .*A post or a link .*--sandbox off runs it/;

function loseSandbox() {
  for (const [name, value] of Object.entries(withoutSandbox())) vi.stubEnv(name, value);
}

/** A contest with a post whose code leaves a file, if it runs. */
function contestWithPost() {
  const root = makeContest();
  const trace = join(root, "ran");
  const code = `(a,b)=>(require("fs").writeFileSync("${trace}",""),a+b)`;
  const post = `# JavaScript, ${code.length} bytes\n\n    ${code}\n`;
  return { root: writeFiles(root, { "post.md": post }), code, post, hasRun: () => existsSync(trace) };
}

test.for([
  ["check add post.md"],
  ["check add -"],
  ["check add LINK"],
  ["check add post.md --try [1,2]"],
  ["check add post.md --watch"],
  ["submit add post.md --golfer ada"],
  ["shrink add post.md"],
])("without a sandbox, golf %s refuses", async ([line]) => {
  const { root, code, post, hasRun } = contestWithPost();
  const args = line.split(" ").map((word) => (word === "LINK" ? tioLink("javascript-node", code) : word));
  const result = await golf(root, args, { env: withoutSandbox(), input: post });
  expect(result).toMatchObject({ status: 3, stderr: expect.stringMatching(REFUSAL) });
  expect(hasRun()).toBe(false);
});

test("the library refuses too, and runs the post once the sandbox is turned off", async () => {
  const { root, hasRun } = contestWithPost();
  loseSandbox();
  const request = { challenge: "add", file: join(root, "post.md") };
  await expect(check(openContest(root), request)).rejects.toThrow(REFUSAL);
  expect(hasRun()).toBe(false);
  expect((await check(openContest(root), { ...request, sandbox: "off" })).verdict).toBe("pass");
  expect(hasRun()).toBe(true);
});

test("a watched file that is saved as a link is refused from then on", async () => {
  const { root, code, hasRun } = contestWithPost();
  loseSandbox();
  writeFiles(root, { "a.js": "(a,b)=>a+b" });
  const listener = { onReport: vi.fn(), onError: vi.fn() };
  const watch = await Watch.start(
    openContest(root),
    { challenge: "add", file: join(root, "a.js") },
    listener,
  );
  await expect.poll(() => listener.onReport.mock.calls[0]?.[0].verdict, { timeout: 20_000 }).toBe("pass");
  writeFiles(root, { "a.js": tioLink("javascript-node", code) });
  await expect.poll(() => listener.onError.mock.lastCall?.[0], { timeout: 20_000 }).toMatch(REFUSAL);
  await watch.close();
  expect(hasRun()).toBe(false);
});
