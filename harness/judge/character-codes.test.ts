import { expect, test } from "vitest";
import { casesOf, judgeOn } from "../testing/judged.ts";

const words = [["fore"], ["par"], ["z"], ["eagle"]];
const shout = (io) =>
  judgeOn(
    ["string"],
    "string",
    casesOf((s) => s.toUpperCase(), words),
    { io },
  );

test.for([
  ["js", "a=>a.map(c=>c-32)", { strings: "codes", result: "codes" }],
  ["js", "a=>String.fromCharCode(...a.map(c=>c-32))", { strings: "codes" }],
  ["py", "lambda s:[ord(c)-32for c in s]", { strings: "string", result: "codes" }],
  ["py", "for c in eval(input()):print(c-32)", { kind: "program", strings: "codes", result: "codes" }],
])(".%s %s passes only under flexible", async ([extension, source, convention], context) => {
  expect(await shout("flexible")(context, extension, source)).toMatchObject({ verdict: "pass", convention });
  expect((await shout("standard")(context, extension, source)).verdict).not.toBe("pass");
});

test("a nearly right answer in codes is shown as text, and a number that is no code is wrong", async (context) => {
  const { failure } = await shout("flexible")(context, "js", "a=>a.map(c=>c-32).slice(0,4)");
  expect(failure).toMatchObject({ input: ["eagle"], actual: "EAGL" });
  expect((await shout("flexible")(context, "js", "a=>a.map(c=>c-32+2**32)")).verdict).not.toBe("pass");
});

test("codes are not offered where turning text into them, or back, is the challenge", async (context) => {
  const toCodes = casesOf((s) => [...Buffer.from(s)], words);
  const fromCodes = toCodes.map(([[text], codes]) => [[codes], text]);
  const flexible = { io: "flexible" };
  expect((await judgeOn(["string"], "int[]", toCodes, flexible)(context, "js", "s=>s")).verdict).toBe(
    "wrong",
  );
  expect((await judgeOn(["int[]"], "string", fromCodes, flexible)(context, "js", "s=>s")).verdict).toBe(
    "wrong",
  );
  const letter = judgeOn(
    ["int"],
    "string",
    casesOf((n) => String.fromCharCode(n), [[65], [98]]),
    flexible,
  );
  expect((await letter(context, "js", "n=>n")).verdict).toBe("wrong");
});
