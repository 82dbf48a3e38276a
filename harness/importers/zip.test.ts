import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { importChallenge, openContest } from "../index.ts";
import { makeContest, tempFolder, writeFiles } from "../testing/contest.ts";
import { HALVES } from "../testing/imports.ts";
import { needCommand } from "../testing/tools.ts";
import { MAX_ZIP_BYTES, MAX_ZIP_ENTRIES } from "./zip.ts";

const WRITE_ZIP = `
import json, sys, zipfile
with zipfile.ZipFile(sys.argv[1], "w") as archive:
    for name, content in json.load(sys.stdin).items():
        entry = zipfile.ZipInfo(name)
        if isinstance(content, dict):
            entry.external_attr, content = 0o120777 << 16, content["link"]
        archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
`;

function zipOf(files) {
  needCommand("python3");
  const path = join(tempFolder(), "Half Way.zip");
  execFileSync("python3", ["-c", WRITE_ZIP, path], { input: JSON.stringify(files) });
  return path;
}

const PACKAGE = { ...HALVES, "problem.yaml": "" };
const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, content]) => [`${folder}/${name}`, content]));
const importZip = (path) => importChallenge(openContest(makeContest()), { format: "kattis", path });

test.for([
  ["the package's files", PACKAGE],
  ["its folder", { ...under("halves", PACKAGE), "__MACOSX/halves/._data": "" }],
  ["a link inside the package", { ...PACKAGE, "data/sample/1.in": { link: "../secret/small/1.in" } }],
])("an archive may hold %s", async ([, files]) => {
  expect(await importZip(zipOf(files))).toMatchObject({ id: "half-way", cases: 1, hidden: 2 });
});

test.for([
  [{ ...PACKAGE, "../beside": "" }, /Way.zip: cannot be unzipped \(invalid relative path/],
  [{ "readme.txt": "" }, /no problem.yaml in it/],
  [{ ...under("a", PACKAGE), ...under("b", PACKAGE) }, /holds 2 packages.*--all/],
  [under("a", { ...PACKAGE, "problem.yaml": "a: 1\na: 2" }), /Way.zip\/a\/problem.yaml:2:1/],
])("a bad archive is refused by its own name: %#", async ([files, message]) => {
  await expect(importZip(zipOf(files))).rejects.toThrow(message);
});

test("nothing is read or written through a link that leads out", async () => {
  const outside = writeFiles(tempFolder(), { private: "1" });
  const reading = { ...PACKAGE, "data/sample/1.in": { link: join(outside, "private") } };
  await expect(importZip(zipOf(reading))).rejects.toThrow("this link leads out");
  const writing = { ...PACKAGE, out: { link: outside }, "out/planted": "" };
  await expect(importZip(zipOf(writing))).rejects.toThrow("cannot be unzipped");
  expect(readdirSync(outside)).toEqual(["private"]);
});

test("an archive is held to its limits, and to the sizes that it declares", async () => {
  const declaring = (size) => {
    const path = zipOf({ "problem.yaml": "#".repeat(1000) });
    const bytes = readFileSync(path);
    bytes.writeUInt32LE(size, bytes.indexOf("PK\x01\x02") + 24);
    writeFileSync(path, bytes);
    return path;
  };
  await expect(importZip(declaring(MAX_ZIP_BYTES + 1))).rejects.toThrow("more than 1 GiB");
  await expect(importZip(declaring(10))).rejects.toThrow("too many bytes");
  const many = Array.from({ length: MAX_ZIP_ENTRIES + 1 }, (_, index) => [`${index}`, ""]);
  await expect(importZip(zipOf(Object.fromEntries(many)))).rejects.toThrow("more than 20,000 files");
});
