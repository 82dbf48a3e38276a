import { expect, test } from "vitest";
import { challengeFiles, judge, makeContest } from "../testing/contest.ts";
import { lacksLanguage } from "../testing/tools.ts";

const CASES = [
  { input: ["é"], expected: "é" },
  { input: ["!"], error: true },
  { input: ["a b"], expected: "a b" },
  { input: ["c"], expected: "c" },
];

// Each prints its input, fails on `!`, and then leaves a variable of the environment, and a file, for the next case.
test.for([
  [
    "r",
    's=readline();if(s=="!")q(,3);cat(s,Sys.getenv("X"),dir(,"^x"),sep="");Sys.setenv(X=1);if(s>"a")cat(1,file="x")',
  ],
  [
    "octave",
    's=input("","s");if s=="!" error("x");end;disp([s getenv("X") glob("*"){:}]);setenv("X","1");if numel(s)>2 save("x","s");end',
  ],
  [
    "julia",
    's=readline();s=="!"&&exit(3);print(s,get(ENV,"X",""),isfile("x") ? 1 : "");ENV["X"]=1;s=="a b"&&touch("x")',
  ],
  ["raku", '$_=get;die if /\\!/;print $_,%*ENV<X>//"",1 x"x".IO.e;%*ENV<X>=1;spurt "x",1 if /a/'],
  [
    "powershell",
    '$s=read-host;if($s-eq"!"){exit 3};$s+$env:X+$global:y+(gci x*);$env:X=$global:y=1;if($s-eq"a b"){1>x}',
  ],
])(
  "a program in %s: shares an interpreter, but no state, between cases",
  async ([lang, source], { skip }) => {
    skip(await lacksLanguage(lang));
    const files = { ...challengeFiles("c", ["string"], "string", []), "challenges/c/cases.json": CASES };
    const report = await judge(makeContest(files), "c", "txt", source, {
      lang,
      kind: "program",
      input: "stdin-lines",
    });
    expect(report.failure).toBeUndefined();
  },
);
