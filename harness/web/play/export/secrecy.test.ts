import { expect, test } from "vitest";
import { openContest } from "../../../index.ts";
import { challengeFiles, sumFiles, tempFolder, writeFiles } from "../../../testing/contest.ts";
import { loadSite } from "../../site.ts";

const CLOSES = "2030-01-01T00:00:00Z";
const FILES = {
  "contest.json": { languages: ["javascript"], closes: CLOSES },
  ...sumFiles({ random: 5 }),
  "challenges/sum/hidden.json": [{ input: [987001, 987002], expected: 1974003 }],
  "challenges/sum/reference.ts": "export default (toldByReference, b) => toldByReference + b;",
  "challenges/sum/generate.ts": "export default (toldByGenerator) => [toldByGenerator.int(0, 99), 1];",
  "challenges/sum/check.ts": "export default (toldByChecker) => undefined;",
  "challenges/sum/formats.ts":
    "export default { swapped: { convert: ([toldByFormats, b]) => [b, toldByFormats] } };",
  "challenges/sum/validate.ts":
    'import all from "./hidden.json"; export default () => (all.length ? undefined : "");',
  "challenges/sum/picture.ts":
    'import { EOL } from "node:os"; export default () => [{ rows: [EOL], legend: {} }];',
  ...challengeFiles("later", [], "int", [[[], 555001]], { opens: "2029-12-31T00:00:00Z" }),
  ...challengeFiles("unfinished", [], "int", [[[], 555002]], { draft: true }),
};

/** The export's paths, the data of `sum`, and every file of every challenge as one text, with its code decoded. */
async function exportedAt(time, files = FILES) {
  const contest = openContest(writeFiles(tempFolder(), files));
  const site = await loadSite(contest, { live: false, play: true, now: Date.parse(time) });
  const paths = site.paths();
  const bodyOf = async (path) => String((await site.get(path)).body);
  const data = JSON.parse(await bodyOf("challenges/sum/play.json"));
  const pages = await Promise.all(paths.filter((path) => !path.startsWith("assets/")).map(bodyOf));
  const code = Object.values(data?.files ?? {}).map(({ source }) => atob(source));
  return { paths, data, text: [...paths, ...pages, ...code].join("\n"), problems: site.problems() };
}

test("while sources are secret, an export has cases with their answers and none of the challenge's code", async () => {
  const { paths, data, text } = await exportedAt("2029-06-01T00:00:00Z");
  expect(text).not.toMatch(/toldBy|98700|1974003|55500|unfinished|challenges\/later/);
  expect(data.files).toEqual({});
  expect(Object.keys(data.leftOut)).toEqual(["reference", "check", "validate", "formats", "picture"]);
  expect(data.fixed[0]).toEqual({ input: [2, 3], expected: 5, formats: { swapped: [3, 2] } });
  expect(data.random.map(({ input: [a, b], expected }) => a + b - expected)).toEqual([0, 0, 0, 0, 0]);
  expect(paths.filter((path) => /pyodide|resvg/.test(path))).toEqual([]);
});

test("after the close it has the code that a page can run, and still no hidden case", async () => {
  const { data, text } = await exportedAt("2030-06-01T00:00:00Z");
  expect(Object.keys(data.files)).toEqual(["reference", "check", "formats"]);
  expect(text).toContain("toldByChecker");
  expect(data.leftOut).toEqual({
    validate: "holds hidden cases",
    picture: "needs Node, which a browser lacks",
  });
  expect(text).not.toMatch(/toldByGenerator|98700|1974003|unfinished/);
});

test("a challenge whose cases cannot be made has no editor, and only its organiser is told why", async () => {
  const generate = "export default () => { throw new Error('toldByError') };";
  const { data, text, problems } = await exportedAt("2029-06-01T00:00:00Z", {
    ...FILES,
    "challenges/sum/generate.ts": generate,
  });
  expect(data).toBeNull();
  expect(text).not.toMatch(/toldByError|id="editor"/);
  expect(problems.join()).toContain("toldByError");
});
