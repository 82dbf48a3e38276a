import { describe, expect, test } from "vitest";
import { judge, makeContest } from "../testing/contest.ts";
import { unary } from "../testing/shapes/unary.ts";
import { inThisSuite } from "../testing/suites.ts";
import { lacksLanguage } from "../testing/tools.ts";

const factorial = (n) => (n ? BigInt(n) * factorial(n - 1) : 1n);
const digits = (n) => String(factorial(n));
const CHALLENGES = {
  ...unary("large", "int", "string", [5, 25], digits),
  ...unary("text", "int", "string", [19, 20], digits),
  ...unary("big", "int", "bigint", [19, 20], digits),
  ...unary("next", "bigint", "bigint", ["7", "-1", digits(30)], (n) => String(BigInt(n) + 1n)),
};

/** `plus` is added to the factorial. 20! fits in 64 bits, which is all that PHP and Lua have. */
const LANGUAGES = {
  js: { factorial: (plus) => `f=(n,p=1n)=>n?f(n-1,p*BigInt(n)):p+${plus}n`, next: "n=>n+1n" },
  py: { factorial: (plus) => `f=lambda n,p=1:f(n-1,p*n)if n else p+${plus}`, next: "lambda n:n+1" },
  rb: { factorial: (plus) => `->n{(1..n).inject(:*)+${plus}}`, next: "->n{n+1}" },
  pl: { factorial: (plus) => `sub{$p=1;$p*=$_ for 1..pop;$p+${plus}}`, next: "sub{1+pop}", has64Bits: true },
  php: { factorial: (plus) => `fn($n)=>array_product(range(1,$n))+${plus}`, has64Bits: true },
  lua: { factorial: (plus) => `function(n)p=1 for i=1,n do p=p*i end return p+${plus} end`, has64Bits: true },
};

for (const [extension, { factorial, next, has64Bits }] of inThisSuite(Object.entries(LANGUAGES))) {
  const run = (challenge, source) => judge(makeContest(CHALLENGES), challenge, extension, source);

  describe.skipIf(await lacksLanguage(extension))(`in .${extension}`, () => {
    test.for(["text", "big"])("19! and 20! as %s pass, and one more is wrong", async (challenge) => {
      expect((await run(challenge, factorial(0))).verdict).toBe("pass");
      expect(await run(challenge, factorial(1))).toMatchObject({
        verdict: "wrong",
        failure: { input: [19], actual: "121645100408832001" },
      });
    });

    test("25! as a string passes only where integers have no limit", async () => {
      expect((await run("large", factorial(0))).verdict).toBe(has64Bits ? "wrong" : "pass");
    });

    if (next) {
      test("a bigint argument is the language's big integer", async () => {
        expect((await run("next", next)).verdict).toBe("pass");
      });
    }
  });
}

test.for(
  inThisSuite([
    ["js", "n=>Number(n)+1"],
    ["py", "lambda n:n+1."],
    ["py", "from fractions import*\nlambda n:n+1+Fraction(1,10**40)"],
  ]),
)("a result that only rounds to the answer is wrong: .%s %j", async ([extension, source], { skip }) => {
  skip(await lacksLanguage(extension));
  expect((await judge(makeContest(CHALLENGES), "next", extension, source)).verdict).toBe("wrong");
});
