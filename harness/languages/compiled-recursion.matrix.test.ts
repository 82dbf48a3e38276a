import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { judge, makeContest, REPOSITORY } from "../testing/contest.ts";
import { unary } from "../testing/shapes/unary.ts";
import { inThisSuite } from "../testing/suites.ts";
import { lacksLanguage } from "../testing/tools.ts";

const FILES = {
  ...unary("deep", "int", "int", [3, 5, 1_000_000], (n) => -n),
  ...unary("endless", "int", "int", [3, 5, 2_000_000_000], (n) => -n),
};

const SOURCES = {
  c: {
    function: "f(n){return n?f(n-1)-1:0;}",
    program: 'f(n){return n?f(n-1)-1:0;}main(n){scanf("%d",&n);printf("%d",f(n));}',
  },
  hs: { function: "f 0=0;f n=f(n-1)-1", program: "f 0=0;f n=f(n-1)-1\nmain=readLn>>=print.f" },
  java: {
    function: "int f(int n){return n<1?0:f(n-1)-1;}",
    program:
      "interface M{static int f(int n){return n<1?0:f(n-1)-1;}static void main(String[]a){System.out.print(f(new java.util.Scanner(System.in).nextInt()));}}",
  },
};

const OVERFLOW = { verdict: "error", message: /stack overflow|StackOverflowError/ };
// Haskell's stack is a part of its heap.
const OUT_OF_MEMORY = { verdict: "memory-limit", message: /memoryMiB/ };

for (const [extension, sources] of inThisSuite(Object.entries(SOURCES))) {
  describe.skipIf(await lacksLanguage(extension)).each(Object.entries(sources))(
    `a .${extension} %s`,
    (kind, source) => {
      test("goes a million deep, though the host's hard limit is 8 MiB", () => {
        const file = `deep.${extension}`;
        const command = [
          process.execPath,
          join(REPOSITORY, "dist/golf.cjs"),
          "check",
          "deep",
          file,
          "--kind",
          kind,
        ];
        const cwd = makeContest({ ...FILES, [file]: source });
        const said = execFileSync("sh", ["-c", 'ulimit -s 8192; exec "$@"', "sh", ...command], {
          cwd,
          encoding: "utf8",
          stdio: "pipe",
        });
        expect(said).toMatch(/^pass/);
      });

      test("is stopped cleanly, on the input that is too deep", async () => {
        const { verdict: wanted, message } = extension === "hs" ? OUT_OF_MEMORY : OVERFLOW;
        const { verdict, failure } = await judge(makeContest(FILES), "endless", extension, source, { kind });
        expect({ verdict, input: failure.input }).toEqual({ verdict: wanted, input: [2_000_000_000] });
        expect(`${failure.message} ${failure.stderr}`).toMatch(message);
      });
    },
  );
}
