// The scripts of a playable page share code with the command: the judge, the drivers and the decoders. Where that code
// uses a part of Node, harness/web/play/node/ has a stand-in.
import { createRequire } from "node:module";
import { join, resolve } from "node:path";

const HARNESS = join(import.meta.dirname, "../harness");
const standIn = (name) => join(HARNESS, "web/play/node", name);

export const isForPlay = (file) =>
  ["web/play/", "testing/play-"].some((start) => file.startsWith(join(HARNESS, start)));

const FILES = {
  [join(HARNESS, "files/blocking-io.ts")]: standIn("blocking-io.ts"),
  [join(HARNESS, "challenge/image/host.ts")]: standIn("image-host.ts"),
};

const standIns = {
  name: "stand-ins",
  setup(plugin) {
    plugin.onResolve({ filter: /^node:(util|vm|zlib)$/ }, ({ path }) => ({
      path: standIn(`${path.slice(5)}.ts`),
    }));
    plugin.onResolve({ filter: /\/(blocking-io|host)\.ts$/ }, ({ path, resolveDir }) => ({
      path: FILES[resolve(resolveDir, path)],
    }));
    // So that a script which never names `Buffer` does not hold it.
    plugin.onResolve({ filter: /^buffer\/index\.js$/ }, ({ path }) => ({
      path: createRequire(import.meta.url).resolve(path),
      sideEffects: false,
    }));
  },
};

export const FOR_PLAY = {
  plugins: [standIns],
  inject: [standIn("globals.ts")],
  alias: { pngjs: "pngjs/browser.js" },
};
