import { expect, test } from "vitest";
import { judge, makeContest } from "../../testing/contest.ts";
import { lacksLanguage } from "../../testing/tools.ts";

const param = (name, type) => ({ name, type });

const FILES = {
  "challenges/bag/spec.md": "# bag\n",
  "challenges/bag/challenge.json": {
    title: "bag",
    opaque: "Bag",
    functions: [
      { name: "blank", params: [], returns: "Bag" },
      { name: "put", params: [param("bag", "Bag"), param("word", "string")], returns: "Bag" },
      { name: "size", params: [param("bag", "Bag")], returns: "int" },
    ],
  },
  "challenges/bag/cases.json": [
    { call: "size(blank())", expected: 0 },
    { call: 'size(put(put(blank(), "ab"), "cde"))', expected: 5 },
  ],
};

test.for([
  [
    "cpp",
    "struct B{int n;};B blank(){return{};}auto put=[](B&b,auto w){b.n+=w.size();return b;};int size(B b){return b.n;}",
  ],
  [
    "csharp",
    "record B(int n);B blank()=>new(0);var put=(B b,string w)=>new B(b.n+w.Length);Func<B,int>size=b=>b.n;",
  ],
  [
    "go",
    "type B func()int\nfunc blank()B{return func()int{return 0}}\nput:=func(b B,w[]byte)B{return func()int{return b()+len(w)}}\nfunc size(b B)int{return b()}",
  ],
  ["rust", "struct B(usize);fn blank()->B{B(0)}let put=|b:B,w:&str|B(b.0+w.len());fn size(b:B)->usize{b.0}"],
])("functions in %s hand each other a type of the golfer's own", async ([id, source], { skip }) => {
  skip(await lacksLanguage(id));
  const report = await judge(makeContest(FILES), "bag", "txt", source, { lang: id });
  expect(report.failure).toBeUndefined();
  expect(report.verdict).toBe("pass");
});
