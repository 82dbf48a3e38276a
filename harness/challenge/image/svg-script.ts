// Draws SVG, in the decoder's process.
import { readFileSync } from "node:fs";
import { initWasm } from "@resvg/resvg-wasm";

export { svg } from "./svg.ts";

/** host.ts puts it before this script. */
declare const RESVG_WASM_FILE: string;

export const golfLoading = initWasm(readFileSync(RESVG_WASM_FILE));
