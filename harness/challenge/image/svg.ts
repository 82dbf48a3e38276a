// Draws SVG, once resvg has been started. resvg is WebAssembly here, so it has no files, no network and no fonts.
import { Resvg } from "@resvg/resvg-wasm";
import type { Decoded } from "../../model/image/decoder.ts";
import type { Pixels, Size } from "../../model/image/pixels.ts";
import { decodedBy, requireAllowedSize } from "./bad-image.ts";
import { tidySvg } from "./svg-markup.ts";

function draw(text: string, canvas: Size | undefined): Pixels {
  const { xml, background } = tidySvg(text, canvas);
  const svg = new Resvg(xml, { background, font: { loadSystemFonts: false } });
  try {
    requireAllowedSize({ width: Math.round(svg.width), height: Math.round(svg.height) });
    const drawn = svg.render();
    const { width, height, pixels } = drawn;
    drawn.free();
    const rgb = new Uint8Array(3 * width * height);
    // Each colour is already multiplied by its opacity, so this lays it over white.
    for (let at = 0; at < rgb.length; at++) {
      const from = 4 * Math.floor(at / 3);
      rgb[at] = (pixels[from + (at % 3)] as number) + 255 - (pixels[from + 3] as number);
    }
    return { width, height, rgb };
  } finally {
    svg.free();
  }
}

export function svg(base64: string, canvas: Size | null): Decoded {
  return decodedBy("an SVG", () => draw(Buffer.from(base64, "base64").toString(), canvas ?? undefined));
}
