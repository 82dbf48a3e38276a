import fc from "fast-check";
import { expect, test } from "vitest";
import { visiblePieces } from "../../text/bytes.ts";
import { textPieces } from "../../text/visible.ts";
import { html } from "../html.ts";
import { diffHtml, diffPieces } from "./pieces.ts";

const textOf = (pieces) => pieces.map(({ text, escaped }) => (escaped ? `«${text}»` : text)).join("");
const diffOf = (before, after) =>
  String(html`${diffHtml(diffPieces(textPieces(before), textPieces(after)))}`);

test("each side of a diff is the whole of its source, however unlike the two are", () => {
  const source = fc
    .uint8Array({ maxLength: 300, size: "max" })
    .map((bytes) => visiblePieces(Buffer.from(bytes)));
  fc.assert(
    fc.property(source, source, (before, after) => {
      const stretches = diffPieces(before, after);
      expect(textOf(stretches.flatMap((each) => each.same ?? each.before))).toBe(textOf(before));
      expect(textOf(stretches.flatMap((each) => each.same ?? each.after))).toBe(textOf(after));
    }),
  );
});

test("a diff marks whole characters, and shows invisible ones", () => {
  expect(diffOf("x=😁+1", "x=😂+1")).toBe("x=<del>😁</del><ins>😂</ins>+1");
  expect(diffOf("a\nb", "a\rb")).toBe(
    'a<del><span class="newline"></span>\n</del><ins><span class="escape">\\r</span></ins>b',
  );
});

test("a change of a combining mark or a private-use character is spelled out, and other accents are left alone", () => {
  const escaped = (code) => `<span class="escape">\\u{${code}}</span>`;
  expect(diffOf("n\u0303=\u00e9;", "n\u0303=e\u0301;")).toBe(
    `n\u0303=<del>\u00e9</del><ins>e${escaped("301")}</ins>;`,
  );
  expect(diffOf("\ue000", "\u{f0000}")).toBe(`<del>${escaped("E000")}</del><ins>${escaped("F0000")}</ins>`);
});
