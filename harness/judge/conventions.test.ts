import { expect, test } from "vitest";
import { challengeFiles, foundingContest, judge, makeContest } from "../testing/contest.ts";
import { lacksLanguage } from "../testing/tools.ts";

const lacks = { py: await lacksLanguage("py"), c: await lacksLanguage("c") };

test.for([
  ["js", "(a,b)=>g(a)+b\ng=x=>x", { kind: "function", entry: "" }],
  ["js", "const g=x=>x,h=(a,b)=>g(a)+b", { entry: "h" }],
  ["js", "g=x=>x;function(a,b){return g(a)+b}", { entry: "" }],
  ["js", "await 0;print(+readline()+ +readline())", { kind: "program" }],
  ["js", "async(a,b)=>a+b", { output: "return" }],
  ["js", "[a,b]=readline().split` `;while(!b);print(a- -b)", { input: "stdin-spaces" }],
  [
    "js",
    "process.stdin.on('data',d=>console.log(eval((d+'').trim().replace('\\n','+ '))))",
    { input: "stdin-lines" },
  ],
  ["js", "console.log(process.argv[2]- -process.argv[3])", { input: "argv" }],
  ["py", "a,b=map(int,input().split());print(a+b);exit()", { input: "stdin-spaces" }],
  ["py", "def f(a,b):open(1,'w').write(str(a+b))", { output: "stdout" }],
  ["py", "import time\ndef f(a,b):\n while time.process_time()<.4:0\n return a+b", { style: "plain" }],
  ["c", "long f(long a,long b){return a+b;}double g(double*x){return*x;}", { entry: "f" }],
  ["c", 'void f(int a,int b){for(int i=0;i<1;i++)printf("%d",a+b);}', { output: "stdout" }],
  ["c", '#define f(a,b)for(;;){printf("%d",a+b);break;}', { output: "stdout" }],
])("finds how to call .%s %j", async ([extension, source, convention], { skip }) => {
  skip(lacks[extension] === true);
  expect(await judge(makeContest(), "add", extension, source)).toMatchObject({ verdict: "pass", convention });
});

test("a wrong answer is explained under the convention that fitted best", async () => {
  const root = makeContest();
  expect(await judge(root, "add", "js", "a=>b=>a-b")).toMatchObject({
    verdict: "wrong",
    convention: { style: "curried" },
  });
  expect(await judge(root, "add", "js", "g=x=>x;f=(a,b)=>g(a).x.y")).toMatchObject({
    verdict: "error",
    convention: { entry: "f" },
  });
  expect((await judge(root, "add", "js", "a=>b=>a+b", { style: "plain" })).verdict).toBe("wrong");
});

test("a convention that survives the probe but fails later gives way to another", async () => {
  const root = makeContest({ "challenges/add/hidden.json": [{ input: [500, 1], expected: 501 }] });
  const report = await judge(root, "add", "js", "g=(a,b)=>a+b;h=(a,b)=>a%200+b");
  expect(report).toMatchObject({ verdict: "pass", convention: { entry: "g" } });
});

test("the file as saved counts if only that passes", async () => {
  const root = makeContest(challengeFiles("two", [], "int", [[[], 2]]));
  const report = await judge(root, "two", "js", 'f=_=>(f+"").split`\r\n`.length*(f+"").includes("\\r")');
  expect(report).toMatchObject({
    verdict: "pass",
    notices: expect.arrayContaining([expect.stringContaining("as it was saved")]),
  });
});

test.skipIf(lacks.c)(
  "an old-style C answer that needs padded rows and a final newline passes with no option",
  async () => {
    const source = `w,h,n,i,k,m,b;char p[999];t(char*s){n=strchr(s,10)-s+1;for(b=999,w=n;w;w--)for(h=strlen(s)/n;h;h--){
bzero(p,999);for(m=i=0;s[i];i++)if(s[i]>32)k=i/n%h*w+i%n%w,m|=p[k]&&p[k]-s[i],p[k]=s[i];b=!m&&w*h<b?w*h:b;}return b;}`;
    const report = await judge(foundingContest("floor-tiling"), "floor-tiling", "c", source);
    expect(report).toMatchObject({ verdict: "pass", convention: { entry: "t", format: "padded-newline" } });
  },
);

test("a format may swap the arguments", async () => {
  const root = makeContest({
    ...challengeFiles("repeat", ["string", "int"], "string", [[["ab", 2], "abab"]]),
    "challenges/repeat/formats.ts":
      'export default { swapped: { params: ["int", "string"], convert: ([s, n]) => [n, s] } }',
  });
  const report = await judge(root, "repeat", "js", "n=>s=>s.repeat(n)");
  expect(report).toMatchObject({ verdict: "pass", convention: { style: "curried", format: "swapped" } });
});

test("right answers by silence do not make an unused output the best fit", async () => {
  const report = await judge(
    foundingContest("slime-mold"),
    "slime-mold",
    "js",
    "(f,n)=>new Set(f.slice(0,n))",
  );
  expect(report).toMatchObject({ verdict: "wrong", convention: { output: "return", format: "food-first" } });
  expect(report.failure.message).toContain("not of type (int,int)[]");
});
