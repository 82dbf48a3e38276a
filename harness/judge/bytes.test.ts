import { expect, test } from "vitest";
import { failureLines } from "../cli/failure-report.ts";
import { challengeFiles, judge, makeContest } from "../testing/contest.ts";
import { definition, findings, ownContest } from "../testing/verifying.ts";

const EVERY_BYTE = Buffer.from([...Array(256).keys()]);
const SAMPLES = [Buffer.from("\n \0\xff\r\n", "latin1"), EVERY_BYTE, Buffer.alloc(0)];
const twice = (bytes) => [[bytes.toString("base64")], Buffer.concat([bytes, bytes]).toString("base64")];
const contest = () => makeContest(challengeFiles("twice", ["bytes"], "bytes", SAMPLES.map(twice)));

test.each([
  ["js", "b=>Buffer.concat([b,b])"],
  ["js", "b=require('fs').readFileSync(0);process.stdout.write(Buffer.concat([b,b]))"],
  ["py", "lambda b:b+bytes(b)"],
  ["py", "open(1,'wb').write(open(0,'rb').read()*2)"],
  ["c", "main(n){char b[999];n=read(0,b,999);write(1,b,n);write(1,b,n);}"],
  ["rb", "->b{b.map{_1+0}*2}"],
])("every byte reaches %s and comes back: %s", async (extension, source) => {
  expect((await judge(contest(), "twice", extension, source)).verdict).toBe("pass");
});

test("a spare newline is wrong, and the report is in hex", async () => {
  const { failure } = await judge(
    contest(),
    "twice",
    "py",
    "open(1,'wb').write(open(0,'rb').read()*2+b'\\n')",
  );
  expect(failure).toMatchObject({ input: [""], expected: "", actual: "Cg==" });
  expect(failureLines(failure).join("\n")).toMatch(/input +"<>"[\s\S]*0000: 0a/);
});

test("the bytes follow the other arguments, in a case's file and on stdin", async () => {
  const root = makeContest({
    ...challengeFiles("times", ["bytes", "int"], "bytes", []),
    "challenges/times/cases/a.in": Buffer.from("2\n\xff\r\n", "latin1"),
    "challenges/times/cases/a.out": Buffer.from("\xff\r\n\xff\r\n", "latin1"),
  });
  const source = "f=open(0,'rb');open(1,'wb').write(int(f.readline())*f.read())";
  expect((await judge(root, "times", "py", source)).verdict).toBe("pass");
});

test("a challenge's own code gets and gives bytes, in Python and in TypeScript", async () => {
  const root = ownContest({
    ...definition(["bytes"], "bytes"),
    "cases.json": [{ input: ["AP8="], expected: "/wA=" }],
    "generate.py": "def generate(seed, size):\n    return [seed.to_bytes(4, 'big')]\n",
    "reference.py": "def solve(a):\n    return a[::-1]\n",
    "validate.py": "def validate(a):\n    return None if type(a) is bytes else 'not bytes'\n",
    "check.ts":
      "export default ({ input, output }) => (output.equals(input[0].reverse()) ? undefined : 'no');",
  });
  expect(await findings(root)).toEqual([]);
});
