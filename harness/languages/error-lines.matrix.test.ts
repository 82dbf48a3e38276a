import { expect, test } from "vitest";
import { judge, makeContest } from "../testing/contest.ts";
import { inThisSuite } from "../testing/suites.ts";
import { lacksLanguage } from "../testing/tools.ts";

test.for(
  inThisSuite([
    ["js", "f=(a,b)=>{\nc=a\nreturn c.d.e}", "(line 3)"],
    ["js", "g=0;\n(a,b)=>\na.b.c;h=0", "(line 3)"],
    ["py", "import json\ndef f(a,b):\n return json.loads('x')", "(line 3)"],
    ["rb", "->a,b{\nc=0\na/c}", "(line 3)"],
    ["pl", "sub{\n$c=0;\n1/$c}", "line 3"],
    ["php", "function($a,$b){\n$c=0;\nreturn intdiv($a,$c);}", "(line 3)"],
    ["lua", "function(a,b)\nc=0\nreturn c.d end", "solution.lua:3:"],
  ]),
)("an error names its line in .%s %j", async ([extension, source, place], { skip }) => {
  skip(await lacksLanguage(extension));
  const { verdict, failure } = await judge(makeContest(), "add", extension, source);
  expect(verdict).toBe("error");
  expect(failure.message).toContain(place);
});
