import { expect, test } from "vitest";
import { casesOf, judgeOn, upTo } from "../testing/judged.ts";

const judgeSame = judgeOn(
  ["int"],
  "int",
  casesOf((n) => n, upTo(30)),
  { limits: { caseMs: 10 } },
);

/** Each uses this much CPU time on one of the cases. */
const BURNERS = {
  js: (ms) => `n=>{for(c=process.cpuUsage();n==23&&(d=process.cpuUsage(c)).user+d.system<${ms}e3;);return n}`,
  py: (ms) =>
    `from time import*\ndef f(n):\n t=process_time()\n while n==23 and process_time()-t<${ms}e-3:0\n return n`,
  c: (ms) => `main(n,t){scanf("%d",&n);for(t=clock();n==23&&clock()-t<${ms}e3;);printf("%d",n);}`,
};

test.for(Object.keys(BURNERS))(
  "in .%s, a case that finishes is held to its own time",
  async (extension, context) => {
    const verdicts = [];
    for (const ms of [2, extension === "c" ? 25 : 15, 40])
      verdicts.push((await judgeSame(context, extension, BURNERS[extension](ms))).verdict);
    expect(verdicts).toEqual(["pass", "timeout", "timeout"]);
  },
);
