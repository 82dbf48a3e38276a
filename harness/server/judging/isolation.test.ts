import { expect, test } from "vitest";
import { makeContest, sumFiles } from "../../testing/contest.ts";
import { startServer } from "../../testing/server.ts";
import { lacksSandbox } from "../../testing/tools.ts";

test.skipIf(lacksSandbox)(
  "a driver that was started early holds nothing of the server or the last golfer",
  async () => {
    const root = makeContest();
    const server = await startServer(root, [], { env: { CADDIE: "present" } });
    const [ada, bob] = [await server.join("ada"), await server.join("bob")];
    const leave = '(a,b)=>(require("fs").writeFileSync("/tmp/note",""),process.note=1,a+b)';
    const paths = JSON.stringify(["/tmp/note", `${root}/.golf/tokens`, `${root}/solutions`]);
    const seek = `(a,b)=>${paths}.some(require("fs").existsSync)||process.note||process.env.CADDIE?"found":a+b`;
    for (let round = 0; round < 2; round++) {
      expect((await server.submit(ada, "add", "js", leave)).json.verdict).toBe("pass");
      expect((await server.submit(bob, "add", "js", seek)).json.verdict).toBe("pass");
    }
  },
);

test("each runaway gets its verdict, and the next solution is judged normally", async () => {
  const server = await startServer(makeContest(sumFiles({ limits: { caseMs: 300 } })));
  const token = await server.join("ada");
  for (const [source, verdict] of [
    ["(a,b)=>{for(;;);}", "timeout"],
    ['for(;;)print("x".repeat(9999))', "output-limit"],
    ['require("fs").writeSync(1,Buffer.from([255]))', "wrong"],
    ["(a,b)=>a+b", "pass"],
  ])
    expect((await server.submit(token, "sum", "js", source)).json.verdict).toBe(verdict);
});
