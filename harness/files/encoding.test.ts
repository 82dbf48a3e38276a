import { expect, test } from "vitest";
import { decodeText } from "./encoding.ts";

const TEXT = "é\n😀\ufffd\ufeff";
const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");

test("every character survives each encoding, U+FFFD and a second BOM included", () => {
  for (const bytes of [Buffer.from(TEXT), Buffer.from(`\ufeff${TEXT}`), utf16(TEXT), utf16(TEXT).swap16()])
    expect(decodeText(bytes, "a.md")).toBe(TEXT);
});

test.each([
  ["Latin-1", Buffer.from("a\nb\né\n", "latin1"), 3],
  ["UTF-16 that is cut short", utf16("a\nb").subarray(0, -1), 2],
  ["half of a surrogate pair", utf16("a\n\ud83db"), 2],
  ["big-endian UTF-16 without a BOM", Buffer.from("ab", "utf16le").swap16(), 1],
])("%s is refused with the file, the line and the fix", (_, bytes, line) => {
  expect(() => decodeText(bytes, "a.md")).toThrow(new RegExp(`^a\\.md:${line}: .* as UTF-8\\.$`));
});
