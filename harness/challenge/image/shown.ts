// The pictures of a report.
import type { ShownImage, ShownImages } from "../../model/image/decoder.ts";
import { differsAt } from "../../model/image/difference.ts";
import { type Pixels, pixelsOf, sizeOf, sizeText } from "../../model/image/pixels.ts";
import { imageOf } from "./encode.ts";

/** A picture whose data URL is longer is scaled down. */
const MAX_SHOWN_CHARS = 100_000;
const MARK = [230, 0, 40];

/** Keeps one pixel of each square of `step` by `step`. */
function scaledDown({ width, height, rgb }: Pixels, step: number): Pixels {
  const size = { width: Math.ceil(width / step), height: Math.ceil(height / step) };
  const small = new Uint8Array(3 * size.width * size.height);
  for (let place = 0; place < size.width * size.height; place++) {
    const from = 3 * step * (Math.floor(place / size.width) * width + (place % size.width));
    small.set(rgb.subarray(from, from + 3), 3 * place);
  }
  return { ...size, rgb: small };
}

/** The expected image in pale grey, with a mark on each square of `step` by `step` where any pixel differs. */
function marked(expected: Pixels, actual: Pixels, step: number): Pixels {
  const { width, height } = expected;
  const picture = scaledDown(expected, step);
  const { rgb } = picture;
  for (let at = 0; at < rgb.length; at += 3) {
    const sum = (rgb[at] as number) + (rgb[at + 1] as number) + (rgb[at + 2] as number);
    rgb[at] = rgb[at + 1] = rgb[at + 2] = 192 + sum / 12.15;
  }
  for (let place = 0; place < width * height; place++) {
    if (!differsAt(expected, actual, place)) continue;
    const [x, y] = [Math.floor((place % width) / step), Math.floor(place / width / step)];
    rgb.set(MARK, 3 * (y * picture.width + x));
  }
  return picture;
}

function shrunkToFit(whole: string, atStep: (step: number) => Pixels): ShownImage {
  let png = whole;
  for (let step = 1; png.length > MAX_SHOWN_CHARS; png = imageOf(atStep(step)))
    step = Math.ceil(step * Math.sqrt(png.length / MAX_SHOWN_CHARS));
  return { ...sizeOf(whole), png };
}

const shown = (image: string) => shrunkToFit(image, (step) => scaledDown(pixelsOf(image), step));

function differenceOf(expected: string, actual: string): ShownImage | undefined {
  if (expected === actual || sizeText(sizeOf(expected)) !== sizeText(sizeOf(actual))) return undefined;
  const [wanted, given] = [pixelsOf(expected), pixelsOf(actual)];
  return shrunkToFit(imageOf(marked(wanted, given, 1)), (step) => marked(wanted, given, step));
}

export function show(expected: string | null, actual: string | null): ShownImages {
  return {
    expected: expected ? shown(expected) : undefined,
    actual: actual ? shown(actual) : undefined,
    difference: expected && actual ? differenceOf(expected, actual) : undefined,
  };
}
