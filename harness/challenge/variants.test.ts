import { expect, test } from "vitest";
import { ChallengeError } from "../errors.ts";
import { BUILT_IN, REFERENCE_LANGUAGE } from "../languages/index.ts";
import { MAX_VARIANTS } from "./variant-code.ts";
import { variantsOf } from "./variants.ts";

const CHALLENGE = {
  shape: { kind: "one", params: [], returns: { kind: "int" } },
  workspace: { languages: BUILT_IN },
};

const read = (make, source = "abc", language = REFERENCE_LANGUAGE) =>
  variantsOf({ label: "variants.py", variants: async ({ text }) => make(text) }, CHALLENGE, {
    language,
    source: Buffer.from(source),
    flags: "-x",
  });
const reversed = (text) => [[...text].reverse().join("")];

test.for([
  ["UTF-8", [0x61, 0xc3, 0xa9], [0xc3, 0xa9, 0x61]],
  ["bytes", [0x61, 0xff, 0x80], [0x80, 0xff, 0x61]],
])("a source in %s keeps its characters", async ([, source, expected]) => {
  expect([...(await read(reversed, source))[0].source]).toEqual(expected);
});

test("a source in a code page's own bytes is varied as that page's characters", async () => {
  const characters = Array.from({ length: 256 }, (_, byte) => String.fromCodePoint(0x400 + byte)).join("");
  const [{ source }] = await read(reversed, [1, 0xff], { id: "paged", codePage: { characters } });
  expect(Buffer.from(source).toString()).toBe("\u04ff\u0401");
});

test("flags stay with the solution's own language", async () => {
  const variants = await read((source) => [{ source }, { source, language: "py" }]);
  expect(variants.map(({ language, flags }) => language.id + flags)).toEqual(["javascript-x", "python"]);
});

test.for([
  [undefined, "must give a list of variants, and gave nothing"],
  [[7], "variant 1 is 7"],
  [["", { src: "" }], 'variant 2 has the unknown key "src"'],
  [[{ note: "n" }], 'has nothing as "source"'],
  [[{ source: "", fails: "yes" }], "must be true or false"],
  [[{ source: "", language: "pyhton" }], "python"],
  [[{ source: "", expected: "x" }], "must be int"],
])("the list %j is the organiser's fault", async ([list, message]) => {
  const error = await read(() => list).catch((error) => error);
  expect([error instanceof ChallengeError, error.message]).toEqual([true, expect.stringContaining(message)]);
});

test("too many variants are the golfer's fault only where a shorter source has fewer", async () => {
  const oneEach = (text) => [...text];
  expect(await read(oneEach, "x".repeat(MAX_VARIANTS))).toHaveLength(MAX_VARIANTS);
  expect(await read(oneEach, "x".repeat(MAX_VARIANTS + 1))).toBe("too many");
  await expect(read(() => Array(MAX_VARIANTS + 1).fill(""))).rejects.toThrow("the limit is 2,000");
});

test("a source so long that listing its variants breaks a limit has too many", async () => {
  const bounded = (text) => {
    if (text.length > 500) throw new ChallengeError("out of memory");
    return Array(text.length ** 2).fill("");
  };
  expect(await read(bounded, "x".repeat(1000))).toBe("too many");
});
