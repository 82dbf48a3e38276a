import { expect, test } from "vitest";
import { BUILT_IN, languageNamed } from "../../languages/index.ts";
import { atoLink, tioLink } from "../../testing/links.ts";
import { isEvidentPost, likelyPost, readPost } from "./read-post.ts";

const CODE = "def f(a):\n\n\treturn a<3&1";
const INDENTED = CODE.replace(/^(?=.)/gm, "    ");
const ESCAPED = "def f(a):\n\n&#9;return a&lt;3&amp;1";
const MANGLED = INDENTED.replace("\t", "    ");
const XXD =
  "00000000: 6465 6620 6628 6129 3a0a 0a09 7265 7475  def f(a):...retu\n00000010: 726e 2061 3c33 2631                      rn a<3&1";
const HEXDUMP =
  "00000000  64 65 66 20 66 28 61 29  3a 0a 0a 09 72 65 74 75  |def f(a):...retu|\n00000010  72 6e 20 61 3c 33 26 31                           |rn a<3&1|\n00000018";
const HEADER = "# Python 3, 24 bytes";

async function read(text, options = {}) {
  const { language, source, flags, notices } = await readPost(text, { languages: BUILT_IN, ...options });
  return { id: language?.id, code: Buffer.from(source).toString(), flags, said: notices.slice(1).join(" ") };
}

test.for([
  [
    "an indented block",
    `${HEADER}\n\n<!-- language-all: lang-python -->\n\n${INDENTED}\n\nThanks!\n\n    ungolfed`,
  ],
  ["no space after the #", `##Python 3, 24 bytes##\n${INDENTED}\n`],
  [
    "an underlined header, and CRLF",
    `Python 3, 24 bytes\n---\n\n~~~ python\n${CODE}\n~~~\n`.replaceAll("\n", "\r\n"),
  ],
  ["a bold header", `**Python 3, 24 bytes**\n\n-2 by \`<pre>\`\n\n\`\`\`\n${CODE}\n\`\`\``],
  [
    "HTML on one line",
    `<div><h1 id="a">Python 3, 24 bytes</h1><pre class="b"><code><span class="k">${ESCAPED}</span>\n</code></pre></div>`,
  ],
  ["a bonus", `# Python 3, 24 - 10 = 14 bytes\n\n${INDENTED}`],
  ["a bonus that follows its score", `# Python 3, 14 bytes (24 - 10)\n\n${INDENTED}`],
  ["only CR to end its lines", `${HEADER}\n\n${INDENTED}`.replaceAll("\n", "\r")],
  ["thanks in bold", `${HEADER}\n\n**Saved 3 bytes, thanks to Ada**\n\n${INDENTED}`],
  ["a stray blank line", `${HEADER}\n\`\`\`\n${CODE}\n\n\`\`\``],
  ["xxd", `${HEADER}\n\n\`\`\`\n$ xxd a.py\n${XXD}\n\`\`\``],
  [
    "hexdump -C after spoilt code",
    `${HEADER}\n\n${INDENTED.replace("\t", "?")}\n\nOr:\n\n<pre>${HEXDUMP}</pre>`,
  ],
  ["bare hex", `${HEADER}\n\n    ${Buffer.from(CODE).toString("hex")}`],
  [
    "a link that has the lost tab",
    `${HEADER}\n\n${MANGLED}\n\n[Try it][T-1]\n\n[t-1]: ${tioLink("python3", CODE)} "title"`,
  ],
  ["only a link", `# [Python 3](https://tio.run/#python3), 24 bytes\n\n[Run](${atoLink("python", CODE)})`],
  ["a damaged link", `${HEADER}\n\n${INDENTED}\n\n[Run](https://tio.run/##AAAA)`],
])("a post with %s", async ([, post]) => {
  expect(await read(post)).toEqual({ id: "python", code: CODE, flags: "", said: "" });
});

test("a count that differs from ours is reported, with the part that flags play", async () => {
  expect((await read(`${HEADER}\n\n${MANGLED}`)).said).toBe(
    "Its header says 24 bytes, but it counts as 27 here.",
  );
  expect((await read("# Perl `-p -Mbigint`, 5 bytes\n\n`$_*=2`")).said).toContain(
    "as 13 here, of which 8 for flags",
  );
  expect((await read("# Ruby, 3 chars\n\n    p?é")).said).toBe("");
});

test.for([
  ["Intro.\n\n# Python 3", "python"],
  ["# Python 3, score 354", "python"],
  ["# Wobble", undefined],
  ["**Wobble, 3 points**", undefined],
])("under %j, which gives no size, the first block is taken with a warning", async ([header, id]) => {
  const { said, ...rest } = await read(`${header}\n\n${INDENTED}\n\n## Explanation\n\n    other`);
  expect(rest).toEqual({ id, code: CODE, flags: "" });
  expect(said).toContain("gives no size");
});

test("a later block of the header's size wins over an ungolfed one, but not over a first of that size", async () => {
  const blocks = (...all) => all.map((code) => `\n\nNext:\n\n    ${code}`).join("");
  expect(await read(`# Ruby, 3 bytes${blocks("puts 1", "1", "p 1")}`)).toMatchObject({
    code: "p 1",
    said: expect.stringContaining("Block 3"),
  });
  expect(await read(`# Ruby, 3 bytes${blocks("p 1", "123")}`)).toMatchObject({ code: "p 1", said: "" });
  expect(await read(`# Wobble, 3 bytes${blocks("λλλ", "123")}`)).toMatchObject({ code: "λλλ" });
});

test.for([
  ["Wobble, 2 bytes", "λ∑", /does not know the code page of Wobble.* it has the header's 2 bytes/],
  ["Wobble, 3 bytes", "λ∑", /does not know the code page of Wobble.* cannot be checked/],
  ["Wobble, 1.5 bytes", "+/$", /1\.5 bytes are in an encoding that golf does not know/],
  ["Jelly, 2 bytes", "Ṛ😀", /a version of the code page that golf does not know/],
  ["Ruby `-p`, 3 + 1 = 4 bytes", "p 1", /adds 1 to the size of the code/],
])("the header %j is not contradicted", async ([header, code, notice]) => {
  const { said } = await read(`# ${header}\n\n    ${code}`);
  expect(said).toMatch(notice);
  expect(said).not.toContain("header says");
});

test("names stand for keys where only that gives the header's size", async () => {
  expect((await read("# Vim, 6 bytes\n\n    i1<Esc><C-a><M-i>")).code).toBe("i1\x1b\x01é");
  expect((await read("# Vim, 3 bytes\n\n    i1␛")).code).toBe("i1\x1b");
  expect((await read("# Ruby, 8 bytes\n\n    p'<esc>'")).code).toBe("p'<esc>'");
});

test("Fish is not the shell where its link is to ><>", async () => {
  expect((await read(`# Fish, 2 bytes\n\n    n;\n\n${tioLink("fish", "n;")}`)).id).toBeUndefined();
});

test("flags come from the options, else the header, else a link to the same code", async () => {
  const body = `\n\n    $_*=2\n\n${tioLink("perl5", "$_*=2", { lists: { options: ["-pl"] } })}`;
  expect((await read(`# Perl, 5 bytes${body}`)).flags).toBe("-pl");
  expect((await read(`# Perl -p, 5 bytes${body}`)).flags).toBe("-p");
  expect((await read(`# Perl -p, 5 bytes${body}`, { flags: "" })).flags).toBe("");
});

test("of several answers the first is taken, or the one in the language that is asked for", async () => {
  const post = "# Ruby, 3 bytes\n\n    p 1\n\n# Lua, 7 bytes\n\n    print'1'";
  expect(await read(post)).toMatchObject({ code: "p 1", said: "This is answer 1 of 2." });
  expect(await read(post, { language: languageNamed("lua", BUILT_IN) })).toMatchObject({ code: "print'1'" });
});

test.for([
  `${HEADER}\ndef f(a):\n\n    return a`,
  `${HEADER}\nprint(1)\n# ${tioLink("python3", "print(2)")}`,
  "x = 1, 24 bytes\nif x:\n    pass",
  "def f(a, b=2):\n    return a",
  "f(x,1b)=\n    x",
  "c=a,2\n    f()",
])("a program is not taken for a post: %j", (program) => {
  expect(isEvidentPost(program, BUILT_IN)).toBe(false);
});

test.for(["\n\n", "\n"])(
  "a post with thanks above its code is likely, with %j between its parts",
  async (gap) => {
    const text = ["# Python 3, 25 bytes", "Thanks for 2 bytes!", INDENTED].join(gap);
    expect(isEvidentPost(text, BUILT_IN)).toBe(false);
    const { source } = await readPost(likelyPost(text, BUILT_IN), { languages: BUILT_IN });
    expect(Buffer.from(source).toString()).toBe(CODE);
    expect(likelyPost(`# Adds them\n${CODE}`, BUILT_IN)).toBeUndefined();
  },
);
