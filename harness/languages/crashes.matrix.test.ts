import { expect, test } from "vitest";
import { challengeFiles, judge, makeContest } from "../testing/contest.ts";
import { inThisSuite } from "../testing/suites.ts";
import { lacksLanguage } from "../testing/tools.ts";

async function hello(lang, source) {
  const settings = { limits: { memoryMiB: 128 } };
  const root = makeContest(challengeFiles("hello", [], "string", [[[], "Hello"]], settings));
  return judge(root, "hello", "txt", source, { lang });
}

const CRASHES = ["*(int*)0=0", "abort()", "volatile int a=7,b=0;a/=b", "g()"];
const inC = (name, crash) => `g(){g();}${name}(){printf("Hello");${crash};}`;
const inCpp = (name, prints, crash) =>
  `#import<iostream>\nvoid g(int n=0){g();}\nint ${name}(){${prints};${crash};}`;
const UNSYNCED = 'std::ios::sync_with_stdio(0);std::cout<<"Hello"';

test.for(
  inThisSuite([
    ...["c", "clang", "tcc"].flatMap((lang) =>
      ["main", "f"].flatMap((name) => CRASHES.map((crash) => [lang, inC(name, crash)])),
    ),
    ["cpp", inCpp("main", 'puts("Hello")', "*(int*)0=0")],
    ["cpp", inCpp("main", 'std::cout<<"Hello"', "g()")],
    ["cpp", inCpp("main", UNSYNCED, "throw 1")],
    ["cpp", inCpp("f", 'std::cout<<"Hello"', "abort()")],
    ["cpp", inCpp("f", UNSYNCED, "return 0")],
    ["rust", 'fn main(){print!("Hello");std::process::abort()}'],
    ["rust", '||{print!("Hello");fn g(){g()}g()}'],
    ["d", 'import std.stdio;void main(){"Hello".write;int*p;*p=0;}'],
    ["nim", 'stdout.write"Hello";var p:ptr int;p[]=0'],
    ["crystal", 'print "Hello";Pointer(Int32).null.value=0'],
  ]),
)("a crash in %s keeps what was printed: %j", async ([lang, source], { skip }) => {
  skip(await lacksLanguage(lang));
  const { verdict, failure } = await hello(lang, source);
  expect({ verdict, failure }).toEqual({ verdict: "pass" });
});

test.for(
  inThisSuite([
    ["c", "*(int*)0=0", "SIGSEGV"],
    ["c", "abort()", "SIGABRT"],
    ["c", "raise(8)", "SIGFPE"],
  ]),
)("a program in %s that calls %s still dies of %s", async ([lang, crash, signal], { skip }) => {
  skip(await lacksLanguage(lang));
  const { verdict, failure } = await hello(lang, `main(){${crash};puts("Hello");}`);
  expect(verdict).toBe("error");
  expect(failure.message).toContain(signal);
});
