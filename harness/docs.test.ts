// In a page, a block with `file=PATH` is written there, and a `console` block is run. `…` stands for any text.
import { spawnSync } from "node:child_process";
import { chmodSync, cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";
import { BUILT_IN } from "./languages/index.ts";
import { GOLF } from "./testing/command.ts";
import { makeContest, REPOSITORY, tempFolder, writeFiles } from "./testing/contest.ts";
import { lacksLanguage, lacksSandbox } from "./testing/tools.ts";
import { shellLine } from "./text/shell.ts";

const PAGES = [
  "README.md",
  ...readdirSync(join(REPOSITORY, "docs")).flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : [])),
];
const textOf = (page) => readFileSync(join(REPOSITORY, page), "utf8");
const blocksOf = (page) => new MarkdownIt().parse(textOf(page), {}).filter(({ type }) => type === "fence");
const lacksTools =
  lacksSandbox ||
  (await Promise.all(BUILT_IN.filter(({ core }) => core).map(({ id }) => lacksLanguage(id)))).includes(true);
const squeezed = (text) => text.trim().replace(/ +/g, " ");

test.skipIf(lacksTools).for(PAGES.filter((page) => blocksOf(page).some(({ info }) => info === "console")))(
  "the examples in %s run as shown",
  (page) => {
    const root = makeContest();
    cpSync(join(REPOSITORY, "challenges"), join(root, "challenges"), { recursive: true });
    const bin = writeFiles(tempFolder(), {
      golf: `#!/bin/sh\nexec ${shellLine([process.execPath, GOLF])} "$@"\n`,
    });
    chmodSync(join(bin, "golf"), 0o755);
    const env = { ...process.env, PATH: `${bin}:${process.env.PATH}` };
    let cwd = root;
    for (const { info, content } of blocksOf(page)) {
      const file = /file=(\S+)/.exec(info)?.[1];
      if (file) writeFiles(cwd, { [file]: content });
      for (const step of info === "console" ? content.split(/^\$ /m).slice(1) : []) {
        const [line, ...shown] = step.trimEnd().split("\n");
        const { status, stdout } = spawnSync("sh", ["-c", `exec 2>&1\n${line}`], {
          cwd,
          env,
          encoding: "utf8",
        });
        expect(status === 0, `${line}\n${stdout}`).toBe(!line.endsWith("# fails"));
        for (const expected of shown) {
          const parts = squeezed(expected)
            .split("…")
            .map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
          expect(squeezed(stdout), line).toMatch(new RegExp(parts.join(".*")));
        }
        cwd = join(cwd, /^cd (\S+)$/.exec(line)?.[1] ?? "");
      }
    }
  },
);

const PACKAGED = [...JSON.parse(textOf("package.json")).files, "README.md", "LICENSE"];
const isPackaged = (path) => PACKAGED.includes(path.split("/")[0]) && existsSync(join(REPOSITORY, path));

// The package has no sources, so a page names them without a link.
test("every relative link leads to a file of the package, and the README lists every page", () => {
  const broken = PAGES.flatMap((page) =>
    [
      ...textOf(page)
        .replace(/```[\s\S]*?```|`.*?`/g, "")
        .matchAll(/\]\((?!https?:|#)([^)#]+)/g),
    ].flatMap(([, target]) => (isPackaged(join(dirname(page), target)) ? [] : `${page}: ${target}`)),
  );
  expect(broken).toEqual([]);
  for (const page of PAGES.slice(1)) expect(textOf("README.md")).toContain(`(${page})`);
});

const anchorsOf = (page) =>
  [
    ...textOf(page)
      .replace(/```[\s\S]*?```/g, "")
      .matchAll(/^#+ (.*)/gm),
  ].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test("every link to a heading finds it", () => {
  const broken = [...PAGES, "CHANGELOG.md"].flatMap((page) =>
    [...textOf(page).matchAll(/\]\(([\w/.-]*)#([\w-]+)\)/g)].flatMap(([link, target, anchor]) =>
      anchorsOf(target ? join(dirname(page), target) : page).includes(anchor) ? [] : `${page}: ${link}`,
    ),
  );
  expect(broken).toEqual([]);
});
