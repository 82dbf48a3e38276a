import { expect, test } from "vitest";
import { judgeOn } from "../testing/judged.ts";
import { CHALLENGES } from "../testing/shapes/rearranged.ts";
import { inThisSuite } from "../testing/suites.ts";

test.for(
  inThisSuite([
    ["js", "repeat", "n=>s=>s.repeat(n)", { order: "2,1", style: "curried" }],
    ["py", "repeat", "n=int(input());print(input()*n)", { order: "2,1", kind: "program" }],
    ["c", "repeat", 'f(n,s)char*s;{while(n--)printf("%s",s);}', { order: "2,1" }],
    ["hs", "repeat", "(concat.).replicate", { order: "2,1" }],
    ["java", "repeat", "(n,s)->s.repeat(n)", { order: "2,1" }],
    ["py", "minus", "lambda b,a,c:a*9-b*3-c", { order: "2,1,3" }],
    ["py", "digits", "f=len", { digits: "1" }],
    ["c", "digits", "f(char*s){return strlen(s);}", { digits: "1" }],
    ["js", "largest", "Math.max", { lists: "spread" }],
    ["rb", "height", "->l{l.size}", { strings: "lines" }],
  ]),
)("in .%s, %s %s passes only under flexible", async ([extension, name, source, convention], context) => {
  const under = (io) => judgeOn(...CHALLENGES[name], { io })(context, extension, source);
  expect(await under("flexible")).toMatchObject({ verdict: "pass", convention });
  expect((await under("standard")).verdict).not.toBe("pass");
});
