import fc from "fast-check";
import { expect, test } from "vitest";
import { sizeOf } from "./count.ts";
import { tidy } from "./tidy.ts";

const counted = (bytes) => sizeOf(tidy(Buffer.from(bytes)).source);
const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
const SEEDED = { seed: 20261225, numRuns: 300 };

test.for([
  ["Unix", "a\nb\n"],
  ["Windows", "a\r\nb\r\n"],
  ["Windows with a BOM", "\ufeffa\r\nb\r\n\r\n"],
  ["the web editor", "a\nb"],
  ["UTF-16", utf16("a\r\nb\r\n")],
  ["big-endian UTF-16", utf16("a\nb").swap16()],
])("a, newline, b is 3 bytes from %s", ([, bytes]) => {
  expect(counted(bytes)).toEqual({ bytes: 3, chars: 3 });
});

test("an emoji is 4 bytes and 1 char", () => {
  expect(counted("😁")).toEqual({ bytes: 4, chars: 1 });
});

test("source that is not UTF-8 has no chars, and keeps its inside", () => {
  expect(counted([0x27, 0xe9, 0x27])).toEqual({ bytes: 3, chars: null });
  expect([...tidy(Buffer.from([0xe9, 13, 10, 0, 13, 10])).source]).toEqual([0xe9, 13, 10, 0]);
});

test("a CR stays unless every line ends in CRLF", () => {
  expect(counted("a\r\nb\nc").bytes).toBe(6);
  expect(counted("a\rb\r").bytes).toBe(4);
});

test("any text counts the same however it is saved", () => {
  const lines = fc.array(
    fc.string({ unit: "binary" }).map((line) => `x${line.replace(/[\r\n]/g, "")}`),
    { minLength: 1 },
  );
  fc.assert(
    fc.property(lines, fc.nat(3), (parts, newlines) => {
      const text = parts.join("\n");
      const windows = (text + "\n".repeat(newlines)).replaceAll("\n", "\r\n");
      for (const saved of [text, windows, `\ufeff${windows}`, utf16(windows)]) {
        expect(counted(saved)).toEqual({ bytes: Buffer.byteLength(text), chars: [...text].length });
      }
    }),
    SEEDED,
  );
});

test("any bytes are counted as they are, and tidying reports whatever it changes", () => {
  fc.assert(
    fc.property(fc.uint8Array(), (bytes) => {
      expect(sizeOf(bytes).bytes).toBe(bytes.length);
      const { source, changes } = tidy(bytes);
      expect(changes.length === 0).toBe(Buffer.from(source).equals(bytes));
    }),
    SEEDED,
  );
});
