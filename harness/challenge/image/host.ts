// The process that the decoders run in. A playable page has workers in its place.
import { createRequire } from "node:module";
import { once } from "../../once.ts";
import type { CodeRequest } from "../typescript/messages.ts";
import { CodeProcess } from "../typescript/process.ts";
import rasterScript from "./raster-script.ts?script";
import svgScript from "./svg-script.ts?script";

export const DRAWING_MIB = 512;

const host = new CodeProcess(DRAWING_MIB);

const RASTER = { label: "the image decoder", script: rasterScript };

const svgCode = once(() => {
  const file = createRequire(import.meta.url).resolve("@resvg/resvg-wasm/index_bg.wasm");
  return {
    label: "the SVG renderer",
    script: `const RESVG_WASM_FILE = ${JSON.stringify(file)};\n${svgScript}`,
  };
});

export const askDecoder = (decoder: "raster" | "svg", request: Pick<CodeRequest, "limitMs" | "operation">) =>
  host.ask({ ...(decoder === "svg" ? svgCode() : RASTER), ...request });
