import { execFileSync, spawnSync } from "node:child_process";
import { chmodSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { embedForEsbuild, scriptsAsFiles } from "./embed.js";
import { licenceText, noteBundled } from "./licences.js";

const shared = {
  bundle: true,
  platform: "node",
  target: "node20",
  mainFields: ["module", "main"],
  external: ["esbuild", "bullmq", "web-tree-sitter", "@gfx/zopfli", "turndown"],
  plugins: [scriptsAsFiles, embedForEsbuild],
  logLevel: "warning",
};

/** Runs the commands whose start-up matters, so that the code they use is in the launcher's cache. No benchmark uses this challenge. */
function recordCodeCache() {
  const root = mkdtempSync(join(tmpdir(), "golf-build-"));
  cpSync("challenges/rover", join(root, "challenges/rover"), { recursive: true });
  cpSync("reference/rover/par.js", join(root, "par.js"));
  const golf = (args, env) =>
    spawnSync(process.execPath, ["dist/golf.cjs", ...args, "--root", root], {
      env: { ...process.env, ...env },
    });
  const solution = ["rover", join(root, "par.js")];
  const submit = ["submit", ...solution, "--golfer", "house"];
  // Compiles the challenge, which later commands need not do.
  golf(submit);
  for (const args of [
    submit,
    ["score"],
    ["list"],
    ["count", solution[1]],
    ["check", ...solution],
    ["post", "rover"],
  ])
    golf(args, { GOLF_RECORD_CODE_CACHE: "1" });
  rmSync(root, { recursive: true });
}

/** Leaves out what `golf check` never loads. */
const onlyCheck = {
  name: "only-check",
  setup(plugin) {
    plugin.onResolve({ filter: /\/commands\/|subprocess-main/ }, ({ path }) =>
      path.endsWith("/check.ts") ? undefined : { path, external: true },
    );
  },
};

async function buildCommand(name, plugins = []) {
  // V8 only checks a cache against the length of its source.
  rmSync(`dist/${name}.v8`, { force: true });
  const outfile = `dist/${name}.cjs`;
  const { metafile } = await build({
    ...shared,
    metafile: true,
    entryPoints: ["harness/cli/main.ts"],
    outfile,
    plugins: [...shared.plugins, ...plugins],
    minifyWhitespace: true,
    minifySyntax: true,
    lineLimit: 200,
    define: { "import.meta.url": "__filename" },
    supported: { "dynamic-import": false },
    banner: { js: '(function (require, __filename, __dirname) { "use strict";' },
    footer: { js: "})" },
  });
  noteBundled(metafile);
  // The launcher reads it as Latin-1, which is quickest. esbuild escapes all but regular expressions and comments.
  const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  writeFileSync(outfile, readFileSync(outfile, "utf8").replace(/[\u0080-\uffff]/g, escaped));
}

for (const folder of ["dist/library", "dist/scripts"]) rmSync(folder, { recursive: true, force: true });
await Promise.all([
  buildCommand("command"),
  buildCommand("check", [onlyCheck]),
  build({ ...shared, entryPoints: ["harness/cli/launcher.ts"], outfile: "dist/golf.cjs" }),
  build({
    ...shared,
    entryPoints: ["harness/index.ts"],
    outdir: "dist",
    // So that importing the library loads neither the server nor the site.
    splitting: true,
    chunkNames: "library/[name]-[hash]",
    format: "esm",
    packages: "external",
  }),
]);
// Its package would compile an add-on when installed, so only the grammar is shipped.
const C_GRAMMAR = "node_modules/tree-sitter-c/tree-sitter-c.wasm";
cpSync(C_GRAMMAR, "dist/tree-sitter-c.wasm");
noteBundled({ inputs: { [C_GRAMMAR]: {} } });
writeFileSync("dist/THIRD-PARTY-LICENCES.txt", licenceText());
chmodSync("dist/golf.cjs", 0o755);
recordCodeCache();
if (process.argv.includes("--types"))
  execFileSync("tsc", ["-p", "tsconfig.types.json"], { stdio: "inherit" });
