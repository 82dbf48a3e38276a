import { build } from "esbuild";
import { embedForEsbuild } from "./embed.js";

// Outside dist/, so that it is never packed.
await build({
  entryPoints: ["harness/bench/main.ts"],
  outfile: ".golf/bench.js",
  bundle: true,
  platform: "node",
  format: "esm",
  packages: "external",
  plugins: [embedForEsbuild],
});
await import("../.golf/bench.js");
