import { expect, test } from "vitest";
import { parseResult } from "../model/codec/returned.ts";
import { DEFAULT_LIMITS } from "../model/limits.ts";
import { parseType } from "../model/type.ts";
import { Runner } from "../runner/runner.ts";
import { allowanceFor } from "../session/limits.ts";
import { callRequest } from "../session/protocol.ts";
import { inThisSuite } from "../testing/suites.ts";
import { lacksLanguage } from "../testing/tools.ts";
import { BUILT_IN } from "./index.ts";

const USAGE = { signatures: [{ params: [], returns: parseType("int[]") }], limits: DEFAULT_LIMITS };
const CALL = {
  entry: 0,
  signature: 0,
  style: "plain",
  strings: "string",
  outputs: ["return"],
  args: [],
  types: [],
};

test.for(
  inThisSuite([
    ["javascript", "function*f(){for(i=1;;)yield i++}"],
    ["python", "def f():\n i=0\n while 1:i+=1;yield i"],
    ["python", "lambda:range(1,10**30)"],
    ["ruby", "->{1..}"],
    ["ruby", "->{(0..).lazy.map{_1+1}}"],
    ["perl", "sub{1..9}"],
    ["php", "function(){for(;;)yield++$i;}"],
    ["lua", "function()i=0 return function()i=i+1 return i end end"],
    ["lua", "function()return coroutine.create(function()for i=1,1/0 do coroutine.yield(i)end end)end"],
    ["python2", "lambda:xrange(1,10**18)"],
    ["r", "\\()1:1e9"],
    ["julia", "()->Iterators.countfrom()"],
    ["raku", "1,*+1...*"],
    ["powershell", "for(){(++$i)}"],
    ["octave", "@()1:9"],
    ["haskell", "[1..]"],
    ["java", "v->java.util.stream.IntStream.iterate(1,i->i+1)"],
    [
      "cpp",
      "struct I{int n;int operator*(){return n;}void operator++(){n++;}I begin(){return*this;}int end(){return 0;}bool operator!=(int){return 1;}};[]{return I{1};}",
    ],
    ["csharp", "IEnumerable<int>f(){for(int i=1;;)yield return i++;}"],
    ["go", "func()any{return func(y func(int)bool){for i:=1;;i++{y(i)}}}"],
    ["rust", "||1.."],
  ]),
)("a call with `take` gets the first items of %s %j", async ([id, source], { skip }) => {
  skip(await lacksLanguage(id));
  const code = {
    language: BUILT_IN.find((known) => known.id === id),
    flags: "",
    source: Buffer.from(source),
  };
  const runner = await Runner.open(undefined, "auto");
  const reply = await runner.withExecutables(code, USAGE, async (executables) => {
    const executable = executables.find(({ plan }) => plan.kind === "function");
    const { session } = await executable.open();
    return session.ask(
      callRequest(executable.plan, { ...CALL, take: 3 }),
      allowanceFor(5000, DEFAULT_LIMITS, 0),
    );
  });
  expect([reply.status, parseResult(reply.payload)]).toEqual(["ok", [1, 2, 3]]);
});
