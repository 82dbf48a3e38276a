// Drivers and the web client are imported as text: `file?raw` as it is, `file?script` compiled.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, relative, resolve } from "node:path";
import { build } from "esbuild";
import { EACH, gather } from "./each-file.js";
import { noteBundled } from "./licences.js";
import { FOR_PLAY, isForPlay } from "./stand-ins.js";

/** Several bundles hold the same scripts. */
const scripts = new Map();

function embed(file, kind) {
  if (kind === "raw") return readFile(file, "utf8");
  if (!scripts.has(file)) scripts.set(file, compile(file));
  return scripts.get(file);
}

async function compile(file) {
  const isForBrowser = file.includes("/harness/web/") || isForPlay(file);
  const { plugins = [], ...forPlay } = isForPlay(file) ? FOR_PLAY : {};
  const { outputFiles, metafile } = await build({
    ...forPlay,
    entryPoints: [file],
    bundle: true,
    write: false,
    plugins: [embedForEsbuild, ...plugins],
    metafile: true,
    minify: isForBrowser,
    platform: isForBrowser ? "browser" : "node",
    format: isForBrowser ? "iife" : "cjs",
    target: "es2022",
    legalComments: "none",
  });
  noteBundled(metafile);
  return outputFiles[0].text;
}

const SUFFIX = /\?(raw|script)$/;

export const embedForEsbuild = {
  name: "embed",
  setup(plugin) {
    plugin.onResolve({ filter: EACH }, ({ path, resolveDir }) => ({
      path: relative(".", resolve(resolveDir, path.replace(EACH, ""))),
      namespace: "each",
    }));
    plugin.onLoad({ filter: /./, namespace: "each" }, ({ path }) => ({
      contents: gather(resolve(path), { isBundled: true }),
      resolveDir: ".",
    }));
    plugin.onResolve({ filter: SUFFIX }, ({ path, resolveDir }) => ({
      path: resolve(resolveDir, path.replace(SUFFIX, "")),
      suffix: SUFFIX.exec(path)[0],
    }));
    plugin.onLoad({ filter: /./ }, async ({ path, suffix }) =>
      suffix ? { contents: await embed(path, suffix.slice(1)), loader: "text" } : undefined,
    );
  },
};

/** Goes before `embedForEsbuild`. Each script becomes a file in dist/scripts/, which a command reads only if it needs it. */
export const scriptsAsFiles = {
  name: "scripts-as-files",
  setup(plugin) {
    plugin.onLoad({ filter: /./ }, async ({ path, suffix }) => {
      if (suffix !== "?script") return undefined;
      const file = `dist/scripts/${relative("harness", path).replace(/\.ts$/, ".js")}`;
      await mkdir(dirname(file), { recursive: true });
      await writeFile(file, await embed(path, "script"));
      const contents = `import { packageText } from "./harness/files/package-folder.ts";
        export default packageText(${JSON.stringify(file)});`;
      return { contents, resolveDir: "." };
    });
  },
};

export const embedForVite = {
  name: "embed",
  enforce: "pre",
  resolveId: (path, importer) => (EACH.test(path) ? `\0${resolve(dirname(importer), path)}` : undefined),
  async load(id) {
    if (EACH.test(id)) return gather(id.slice(1).replace(EACH, ""), { isBundled: false });
    if (!id.endsWith("?script")) return undefined;
    return `export default ${JSON.stringify(await embed(id.replace(SUFFIX, ""), "script"))}`;
  },
};
