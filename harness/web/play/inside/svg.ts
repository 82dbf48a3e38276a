// The worker that draws SVG.
import { initWasm } from "@resvg/resvg-wasm";
import { svg } from "../../../challenge/image/svg.ts";
import { serveCode } from "./code.ts";

serveCode(async (files) => {
  await initWasm(files["index_bg.wasm"] as Uint8Array<ArrayBuffer>);
  return { svg };
});
