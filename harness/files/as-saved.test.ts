import { expect, test } from "vitest";
import { openContest, show } from "../index.ts";
import { makeContest } from "../testing/contest.ts";

const FILES = {
  "contest.json": '{\n  "title": "Café // night, ]"\n}\n',
  "challenges/add/challenge.json":
    '{\n  "title": "Café",\n  "params": [{ "name": "a", "type": "string" }],\n  "returns": "int"\n}\n',
  "challenges/add/cases.json": '[\n  { "input": ["é /* \\" ,]"], "expected": 1 }\n]\n',
};
const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");

async function reading(files) {
  const contest = openContest(makeContest(files));
  return { title: contest.title, challenge: await show(contest, "add") };
}

test.for([
  ["a BOM", (text) => `\ufeff${text}`],
  ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
  ["UTF-16", utf16],
  ["big-endian UTF-16", (text) => utf16(text).swap16()],
  ["comments", (text) => `// it's "new"\n${text.replace("\n", " /* here */\n")}`],
  ["trailing commas", (text) => text.replace(/\n([\]}])\n$/, ", // last\n$1")],
])("files with %s read like clean ones", async ([, save]) => {
  const saved = Object.fromEntries(Object.entries(FILES).map(([path, text]) => [path, save(text)]));
  expect(await reading(saved)).toEqual(await reading(FILES));
});

test.for([
  [
    "contest.json",
    Buffer.from(FILES["contest.json"], "latin1"),
    "contest.json:2: this line is not valid UTF-8",
  ],
  ["contest.json", Buffer.from("{}", "utf16le"), "UTF-16 without a BOM"],
  ["contest.json", "{\n  “title”: 1\n}", "contest.json:2:3: not valid JSON"],
  ["contest.json", '{\n"title": "a",\n"title": "b"\n}', 'contest.json:3:1: the key "title" is given twice'],
  [
    "contest.json",
    '{\n"closes": "2027-02-30T10:00Z"\n}',
    /contest\.json:2:11: "closes" must be a date and time with its zone/,
  ],
  ["contest.json", '{ "closes": "2027-01-02 10:00" }', "with its zone"],
  [
    "contest.json",
    '{ "languages": ["pyton"] }',
    'contest.json:1:17: Unknown language "pyton". Did you mean "python"?',
  ],
  ["contest.json", '{ "version": 2, "future": 1 }', "newer release"],
  ["contest.json", "", "the file is empty"],
  ["challenges/add/cases.json", "[\n<<<<<<< ours\n", "cases.json:2:1: an unresolved merge conflict"],
  ["challenges/add/cases.json", "[".repeat(200_000), "nested more than 64 deep"],
  ["challenges/add/cases.json", `${"[".repeat(5000)}${"]".repeat(5000)}`, "nested more than 64 deep"],
  ["challenges/add/challenge.json", " ".repeat(2 ** 20 + 1), "larger than the limit of 1,024 KiB"],
])("a %s that cannot be read gets its cause (%#)", async ([path, content, message]) => {
  await expect(reading({ ...FILES, [path]: content })).rejects.toThrow(message);
});
