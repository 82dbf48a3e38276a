import { expect, test } from "vitest";
import { judge, makeContest } from "../testing/contest.ts";
import { lacksLanguage } from "../testing/tools.ts";

const inJava = (body) =>
  `class M{static int n;public static void main(String[]a)throws Exception{${body};System.out.print(new Long(a[0])+new Long(a[1])+n);}}`;

// These languages share an interpreter between cases. Each program is right only if it finds no trace of the last.
const PROGRAMS = [
  ["rb", "$n=($n||-1)+1;p$*.sum(&:to_i)+$n"],
  ["rb", "n=File.exist?(?x)?1:0;File.write ?x,0;p$*.sum(&:to_i)+n"],
  ["rb", "n=ENV[?X].to_i;ENV[?X]=?1;p$*.sum(&:to_i)+n+$."],
  [
    "java",
    inJava("n=2*n+1;n=n==1?0:n;System.out.print(new Long(a[0])+new Long(a[1])+n);n=5;System.out.close()"),
  ],
  ["java", inJava('n=Integer.getInteger("x",0);System.setProperty("x","1")')],
  ["java", inJava('n=new java.io.File("x").createNewFile()?0:1')],
];

for (const [extension, source] of PROGRAMS) {
  test.skipIf(await lacksLanguage(extension))(source, async () => {
    const report = await judge(makeContest(), "add", extension, source, { kind: "program", input: "argv" });
    expect(report.failure).toBeUndefined();
  });
}
