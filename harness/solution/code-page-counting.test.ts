import { join } from "node:path";
import { expect, test } from "vitest";
import { count, openContest } from "../index.ts";
import { CODE_PAGES } from "../languages/code-pages.ts";
import { judge, makeContest, tempFolder, writeFiles } from "../testing/contest.ts";
import { readByPage } from "./code-page.ts";

const counted = (name, content, options) =>
  count(join(writeFiles(tempFolder(), { [name]: content }), name), options);

test.for([
  ["a.jelly", "Ṛ\n", 1],
  ["a.jelly", "Ḥ€\nÇS", 5],
  ["a.jelly", Buffer.from("\ufeffṚ€\r\n", "utf16le"), 2],
  ["a.pyth", '."é¤', 4],
  ["a.abe", "ÂQ", 2],
  ["a.vy", "λ∑;", 3],
  ["a.husk", "Σ↔", 2],
  ["a.apl", "+/⍳⍤⊢⌸", 6],
  ["a.bqn", "{𝕩+´↕𝕨}", 7],
  ["a.stax", "ü╙☺Δ", 4],
  ["a.charcoal", "⮌Ｓ", 2],
  ["a.canvas", "｛＊］↕", 4],
  ["a.japt", "ò¬Ô", 3],
  ["a.v", "Àé\x1b", 3],
  ["a.vyxal3.vy", "ᵛ∑Ḃ", 3],
])("%s holding %j is %i bytes", async ([name, content, bytes]) => {
  const result = await counted(name, content);
  expect(result).toMatchObject({ bytes, chars: bytes });
  expect(result.notice ?? "").not.toContain("code page");
});

test.for([
  ["ends in ½, which is the byte of a newline", [0xb6, 0x0a]],
  ["starts with “”, which looks like UTF-16", [0xfe, 0xff, 0x3b, 0x4c]],
  ["is all below 128", [0x2b, 0x09, 0x48, 0x0a]],
])("Jelly in its own bytes loses none if it %s", async ([, bytes]) => {
  expect(await counted("a.jelly", Buffer.from(bytes))).toMatchObject({
    bytes: bytes.length,
    chars: bytes.length,
  });
});

test("a source with a stranger counts as UTF-8, and the notice names the first", async () => {
  const { bytes, chars, notice } = await counted("a.txt", "Ṛé😀", { lang: "Jelly" });
  expect([bytes, chars]).toEqual([9, 3]);
  expect(notice).toContain(
    '"é" (U+00E9) is not in the language\'s code page, so the source counts as UTF-8.',
  );
});

test.for([
  ["husk", "-v", 2],
  ["vyxal", "rṠ", 0],
  ["vyxal3", "-s", 0],
  ["japt", "-mx", 0],
])("in %s, which is only counted, the flags %s cost %i", async ([lang, flags, flagBytes]) => {
  expect(await counted("a.txt", "+", { lang, flags })).toMatchObject({ bytes: 1 + flagBytes, flagBytes });
});

test.for([
  ["↘Ｎ█", [0x1e, 0xce, 0xff, 0xa5, 0x08]],
  ["Ｎ😀", [0xce, 0xff, 0xc1, 0xb5, 0x80]],
])("Charcoal escapes only what its page lacks: %s", async ([text, own]) => {
  const page = CODE_PAGES.get("charcoal");
  expect([...readByPage(Buffer.from(text), page).bytes]).toEqual(own);
  expect(readByPage(Uint8Array.from(own), page).text).toBe(text);
  for (const content of [text, Buffer.from(own)])
    expect(await counted("a.charcoal", content)).toMatchObject({
      bytes: 5,
      chars: [...text].length,
      notice: undefined,
    });
});

test.for([["abe"], ["txt", { lang: "05AB1E" }]])(
  "05AB1E is refused by the judge, with the way to add it",
  async ([extension, options]) => {
    await expect(judge(makeContest(), "add", extension, "+", options)).rejects.toThrow(
      /can count 05AB1E .* cannot run it.*"codePage": "05ab1e"/,
    );
  },
);

test.for([
  ["jelly", "jelly", {}],
  ["mine", "jelly", { lang: "jelly" }],
  ["mine", "j", { lang: "jelly" }],
  ["mine", "husk", {}],
])("a contest's own %s, in .%s files, is still counted as UTF-8", async ([id, extension, options]) => {
  const own = { name: "Jelly", extension, command: ["cat", "{source}"] };
  const contest = openContest(makeContest({ "contest.json": { extraLanguages: { [id]: own } } }));
  expect((await counted(`a.${extension}`, "Ḃ", { ...options, contest })).bytes).toBe(3);
});
