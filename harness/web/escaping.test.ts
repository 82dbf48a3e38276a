import { expect, test } from "vitest";
import { challengeFiles, makeContest, tempFolder } from "../testing/contest.ts";
import { exportAt, store } from "../testing/site.ts";

const MARKUP = `"'><img src=x onerror=alert(1)>`;
const SPEC = `# Title

<script>alert(1)</script> ${MARKUP}

[a](javascript:alert(1)) <javascript:alert(1)> [b](JaVaScRiPt:1) [c](data:text/html,x) [d](reference.ts)
![e](https://example.com/e.png) [fine](https://example.com/)

| left | right |
| :--- | ----: |
| 1    |     2 |
`;

test("titles, specs, examples, source, flags and rulings stay text", async () => {
  const root = makeContest({
    ...challengeFiles("odd", ["string"], "string", [[[MARKUP], MARKUP]], {
      title: MARKUP,
      source: MARKUP,
      records: { [MARKUP]: 3 },
    }),
    "challenges/odd/spec.md": SPEC,
    "challenges/odd/picture.ts": `const m = ${JSON.stringify(MARKUP)};
      export default () => [{ caption: m, rows: ["<a"], legend: { a: { label: m, color: "#112233" } } }];`,
    "contest.json": { title: MARKUP, sources: "public" },
    "solutions/odd/<img src=x>/a.js": "s=>s",
  });
  const disqualified = { reason: MARKUP, at: "2020-01-02T00:00:00Z" };
  store(root, "ada", "odd", "js", `</code></pre>${MARKUP}`, { flags: MARKUP, convention: { entry: MARKUP } });
  store(root, "ada", "odd", "js", `${MARKUP}\u202e\x1b[31m`, {
    submitted: "2020-01-01T11:00:00Z",
    disqualified,
  });
  store(root, "constructor", "odd", "js", "s=>s");
  const files = await exportAt(root, tempFolder());

  for (const [path, text] of Object.entries(files).filter(([path]) => /\.(html|svg)$/.test(path))) {
    expect(text, path).not.toMatch(/<img src=x|<script>|href="(javascript|data):|src="http| style=/i);
    if (path.endsWith(".html")) expect(text, path).toContain('http-equiv="Content-Security-Policy"');
  }
  const page = files["challenges/odd/index.html"];
  expect(page).toContain("&lt;script&gt;alert(1)&lt;/script&gt;");
  expect(page).toContain("[a](javascript:alert(1))");
  expect(page).toContain('<a href="https://example.com/">fine</a>');
  expect(page).toContain('fill="#112233"');
  expect(files["golfers/ada/odd/javascript.html"]).toMatch(/\\u\{202E\}.*\\x1B/);
  expect(files).toHaveProperty(["golfers/constructor.html"]);
});
