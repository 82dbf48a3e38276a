import { expect, test } from "vitest";
import { openContest, post } from "../index.ts";
import { enter, judge, makeContest } from "../testing/contest.ts";
import { entriesIn, rescore } from "../testing/scoring.ts";
import { livePages } from "../testing/site.ts";
import { needCommand } from "../testing/tools.ts";
import { CODE_PAGES } from "./code-pages.ts";

const [AS_TEXT, AS_BYTE] = [Buffer.from("Ṛ"), Buffer.from([0xb6])];

/** Its one program reverses its argument, if the interpreter gets it as these bytes. */
function contestReading(program, settings) {
  needCommand("perl");
  const script = `[ "$(od -An -tx1 "$1" | tr -d ' ')" = ${program.toString("hex")} ] && perl -e 'print ~~reverse pop' -- "$2"`;
  const tiny = {
    extension: "tiny",
    command: ["sh", "tiny.sh", "{source}"],
    files: ["tiny.sh"],
    inputs: ["argv"],
  };
  const extraLanguages = { tiny: { ...tiny, codePage: "jelly", ...settings } };
  return makeContest({ "contest.json": { extraLanguages, sources: "public" }, "tiny.sh": script });
}

test.for([
  ["the file as it is", {}, AS_TEXT, AS_TEXT],
  ["UTF-8", { encoding: "utf-8" }, AS_BYTE, AS_TEXT],
  [
    "the page's bytes",
    { encoding: "code-page", codePage: CODE_PAGES.get("jelly").characters },
    AS_TEXT,
    AS_BYTE,
  ],
])("an interpreter can get %s", async ([, settings, saved, read]) => {
  const report = await judge(contestReading(read, settings), "reverse", "tiny", saved);
  expect(report).toMatchObject({ verdict: "pass", bytes: 1, chars: 1, notices: [] });
});

test("a source in the page's own bytes is ranked, shown and posted as its characters, and downloads as it came", async () => {
  const root = contestReading(AS_BYTE);
  const { file } = await enter(root, "ada", "reverse", "tiny", AS_BYTE);
  expect(entriesIn(await rescore(root), "reverse")).toEqual(["ada 1"]);
  expect(post(openContest(root), "reverse", "ada")[0].markdown).toBe("# tiny, 1 byte\n\n```\nṚ\n```");
  const pageAt = await livePages(root);
  const page = await pageAt("golfers/ada/reverse/tiny.html");
  expect(page).toContain("<code>Ṛ</code>");
  expect(await pageAt(`golfers/ada/reverse/${/\w+\.bin/.exec(page)}`)).toEqual(AS_BYTE);
  expect(file).toMatch(/\/1-\w+\.tiny$/);
});

test("the judge names a stranger", async () => {
  const { bytes, notices } = await judge(contestReading(AS_TEXT), "reverse", "tiny", "Ṛé");
  expect([bytes, notices]).toEqual([5, [expect.stringContaining('"é" (U+00E9)')]]);
});

test("a page of another length is refused", () => {
  expect(() => openContest(contestReading(AS_TEXT, { codePage: "abc" }))).toThrow(
    /one of .*jelly.*or 256 characters \(this has 3\)/,
  );
});
