import { expect, test } from "vitest";
import { makeContest, tempFolder } from "../testing/contest.ts";
import { exportAt, store } from "../testing/site.ts";

const LATER = { submitted: "2020-01-01T11:00:00Z" };
const ENTRY = "golfers/ada/add/javascript.html";
const changesIn = (page) => page.match(/<(del|ins)>.*?<\/\1>/gs);

async function pagesOf(before, after) {
  const root = makeContest({ "contest.json": { sources: "public" } });
  const { id } = store(root, "ada", "add", "js", before);
  store(root, "ada", "add", "js", after, LATER);
  const files = await exportAt(root, tempFolder());
  return { files, first: files[`golfers/ada/add/${id}.html`] };
}

test.each(["FE0F", "E0100", "3164", "2003", "3000", "2800"])(
  "U+%s shows in source and diff",
  async (code) => {
    const { files, first } = await pagesOf(`a${String.fromCodePoint(Number.parseInt(code, 16))}b`, "ab");
    const shown = `<span class="escape">\\u{${code}}</span>`;
    expect(first).toContain(`a${shown}b`);
    expect(changesIn(files[ENTRY])).toEqual([`<del>${shown}</del>`]);
  },
);

test("a diff of large sources shows the real changes alone, and each version can be read whole", async () => {
  const middle = Array.from({ length: 12_000 }, (_, index) => index).join();
  const { files, first } = await pagesOf(`OLD${middle}END`, `${middle}ZZ`);
  expect(changesIn(files[ENTRY])).toEqual(["<del>OLD</del>", "<del>END</del>", "<ins>ZZ</ins>"]);
  expect(files[ENTRY]).toContain("more characters unchanged");
  expect(first).toContain(`OLD${middle}END`);
});

test("with many edits, the lines that stayed are not shown as changed", async () => {
  const sourceWith = (letter) => `${letter.repeat(100)}\nKEPT\n${letter.repeat(100)}`;
  const { files } = await pagesOf(sourceWith("a"), sourceWith("b"));
  expect(changesIn(files[ENTRY]).join()).not.toContain("KEPT");
});

test("a source that is cut short is not cut inside a character", async () => {
  const { files } = await pagesOf("x", "€".repeat(12_000));
  expect(files[ENTRY]).not.toContain("\\xE2");
  const root = makeContest({ "contest.json": { sources: "public" } });
  store(root, "ada", "add", "js", "€".repeat(12_000));
  expect((await exportAt(root, tempFolder()))[ENTRY]).toContain("These are the first 32,766 bytes.");
});

test("the board by chars leads to the version that it ranks", async () => {
  const { files } = await pagesOf("'一二三'", "'abcdef'");
  expect(files["challenges/add/index.html"]).toContain('golfers/ada/add/javascript.chars.html">5</a>');
  expect(files["golfers/ada/add/javascript.chars.html"]).toMatch(/Rank by chars.*<h2>11 bytes<\/h2>/s);
  expect(files[ENTRY]).toContain("<h2>8 bytes</h2>");
});
