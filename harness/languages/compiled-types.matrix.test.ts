import { describe, expect, test } from "vitest";
import { challengeFiles, judge, makeContest } from "../testing/contest.ts";
import { inThisSuite } from "../testing/suites.ts";
import { lacksLanguage } from "../testing/tools.ts";

const FACTORIALS = [
  [[3], "6"],
  [[19], "121645100408832000"],
  [[20], "2432902008176640000"],
];
const HUGE_FACTORIAL = [[25], "15511210043330985984000000"];
const people = (...ages) => ages.map((age) => ({ name: `n${age}`, age }));

// Each is `[parameter types, result type, cases, settings]`.
const CHALLENGES = {
  "factorial-text": [["int"], "string", [...FACTORIALS, HUGE_FACTORIAL]],
  factorial: [["int"], "bigint", [...FACTORIALS, HUGE_FACTORIAL]],
  "small-factorial": [["int"], "bigint", FACTORIALS],
  "times-ten": [
    ["bigint"],
    "bigint",
    [
      [["7"], "70"],
      [["-18446744073709551617"], "-184467440737095516170"],
    ],
  ],
  first: [
    ["int[]"],
    "int?",
    [
      [[[]], null],
      [[[0, 1]], 0],
      [[[-4]], -4],
    ],
  ],
  "or-nine": [
    ["int?"],
    "int",
    [
      [[null], 9],
      [[0], 0],
      [[-2], -2],
    ],
  ],
  total: [
    ["{string: int}"],
    "int",
    [
      [[{}], 0],
      [[{ a: 1, b: 5 }], 6],
      [[{ é: -2 }], -2],
    ],
  ],
  squares: [
    ["int[]"],
    "{int: int}",
    [
      [[[]], {}],
      [[[3, -2]], { 3: 9, "-2": 4 }],
    ],
  ],
  older: [
    ["{name: string, age: int}"],
    "{name: string, age: int}",
    people(1, 40).map((one) => [[one], { ...one, age: one.age + 1 }]),
  ],
  area: [
    ["{w: int, h: int}[]"],
    "int",
    [
      [[[]], 0],
      [
        [
          [
            { w: 2, h: 3 },
            { w: 4, h: 5 },
          ],
        ],
        26,
      ],
    ],
  ],
  "top-size": [
    ["any"],
    "int",
    [
      [[[1, [2, 3]]], 2],
      [[[]], 0],
      [[[null, "a", {}]], 3],
    ],
  ],
  odd: [
    ["int"],
    "bool",
    [
      [[1], true],
      [[2], false],
      [[7], true],
    ],
  ],
  "strict-odd": [
    ["int"],
    "bool",
    [
      [[1], true],
      [[2], false],
      [[7], true],
    ],
    { io: "strict" },
  ],
  distinct: [
    ["int[]"],
    "int[]",
    [
      [[[2, 1, 2]], [2, 1]],
      [[[]], []],
    ],
    { io: "flexible", compare: "unordered" },
  ],
};

// Each is `[challenge, source, verdict]`, and passes by default.
const ANSWERS = {
  c: [
    ["small-factorial", "long f(n){return n?n*f(n-1):1;}"],
    ["small-factorial", "long f(n){long p=1;for(int i=n;i;)p*=i--;return p+n/20;}", "wrong"],
    ["factorial", "__int128 f(n){return n?n*f(n-1):1;}"],
    ["times-ten", 'f(s){return strcat(s,"0");}'],
    ["first", "int*f(int*a,int n){return n?a:0;}"],
    ["or-nine", "f(int*a){return a?*a:9;}"],
    ["total", "s;f(char**k,int*v,int n){for(s=0;n--;)s+=v[n];return s;}"],
    ["squares", "f(int*a,int n,int*o){for(int i=n;i--;*o++=a[i]*a[i])*o++=a[i];return n;}"],
    ["older", 'f(s,n){printf("[\\"%s\\",%d]",s,n+1);}'],
    ["area", "f(int*a,int n){return n?*a*a[1]+f(a+2,n-1):0;}"],
    ["strict-odd", "f(n){return n%2;}"],
  ],
  hs: [
    ["factorial-text", "f n=product[1..n]"],
    ["factorial-text", "f n=product[1..n]+div n 20", "wrong"],
    ["factorial", "f n=product[1..n]"],
    ["first", "f(a:_)=Just a;f _=Nothing"],
    ["or-nine", "maybe 9id"],
    ["total", "sum.map snd"],
    ["total", "import Data.Map\nsum.elems"],
    ["squares", "map(\\x->(x,x*x))"],
    ["squares", "import Data.Map\nf l=fromList[(x,x*x)|x<-l]"],
    ["older", "fmap(+1)"],
    ["odd", "(`mod`2)"],
    ["strict-odd", "(`mod`2)", "wrong"],
    ["distinct", "import Data.Set\nf l=fromList l"],
  ],
  java: [
    ["factorial", "n->{var p=n.ONE;for(;n.signum()>0;n=n.subtract(n.ONE))p=p.multiply(n);return p;}"],
    ["small-factorial", "long f(int n){return n<1?1:n*f(n-1);}"],
    ["times-ten", "n->n.multiply(n.TEN)"],
    ["times-ten", 's->s+"0"'],
    ["first", "s->s.findFirst()"],
    ["or-nine", "n->n==null?9:n"],
    ["total", "m->{int s=0;for(int v:m.values())s+=v;return s;}"],
    ["squares", "a->{var m=new java.util.HashMap();for(int x:a)m.put(x,x*x);return m;}"],
    ["older", 'm->{m.put("age",(int)m.get("age")+1);}'],
    ["older", "record P(String name,int age){}P f(P p){return new P(p.name,p.age+1);}"],
    ["top-size", "l->l.size()"],
    ["odd", "n->n%2"],
    ["strict-odd", "n->n%2", "wrong"],
    ["distinct", "l->new java.util.HashSet(l)"],
  ],
};

for (const [extension, answers] of inThisSuite(Object.entries(ANSWERS))) {
  describe.skipIf(await lacksLanguage(extension))(`.${extension}`, () => {
    test.for(answers)("%s by %j", async ([id, source, verdict = "pass"]) => {
      const report = await judge(makeContest(challengeFiles(id, ...CHALLENGES[id])), id, extension, source);
      expect(report.verdict, JSON.stringify(report.failure)).toBe(verdict);
    });
  });
}
