import { basename } from "node:path";
import { expect, test } from "vitest";
import { makeContest } from "../../testing/contest.ts";
import { startServer } from "../../testing/server.ts";

test("a module is bundled alone: its replies are the same whether or not a file exists", async () => {
  const root = makeContest({ "here/answer.json": 5 });
  const server = await startServer(root);
  const token = await server.join("ada");
  const typed = await server.submit(
    token,
    "add",
    "typescript",
    "export default (a: number, b: number) => a + b;",
  );
  expect(typed.json).toMatchObject({ verdict: "pass", language: "javascript", bytes: 10 });
  expect(typed.json.notices.at(-1)).toMatch(/^solution.ts: bundled/);
  const program = `import { readFileSync } from "node:fs"; console.log(eval(String(readFileSync(0)).replace("\\n", "+")))`;
  expect((await server.check(token, "add", "js", program)).json.verdict).toBe("pass");
  expect((await server.check(token, "add", "js", "export default (")).json.failure.message).toMatch(
    /^solution.js:1:\d+: /,
  );

  const forms = [
    (folder) => `export { default } from "${root}/${folder}/answer.json"`,
    (folder) => `export { default } from "../../${basename(root)}/${folder}/answer.json"`,
    (folder) => `export default (a) => import("../../${basename(root)}/${folder}/" + a + ".json")`,
    (folder) => `export default (a) => require("../../${basename(root)}/${folder}/" + a + ".json")`,
    (folder) => `export default (a) => module["require"]("../../${basename(root)}/${folder}/" + a)`,
  ];
  for (const form of forms) {
    for (const language of ["js", "ts"]) {
      const [present, absent] = await Promise.all(
        ["here", "gone"].map((folder) => server.check(token, "add", language, form(folder))),
      );
      expect([present.status, present.json.error]).toEqual([400, absent.json.error]);
      expect(present.text).not.toMatch(/golf-(box|test)/);
    }
  }
});

test("a trace names no folder of the server, even without the sandbox", async () => {
  const server = await startServer(makeContest(), ["--sandbox", "off"]);
  const source = "console.error(process.argv[1]);process.exit(1)";
  const { json } = await server.check(await server.join("ada"), "add", "js", source, {
    flags: "--no-warnings",
    kind: "program",
  });
  expect(json.failure.stderr).toMatch(/^\/box\//);
});
