// A value of the type `image` is a PNG that we wrote, as a data URL. Equal pixels give equal text.
import inflate from "tiny-inflate";
import { clip, grouped } from "../../text/phrases.ts";
import { bytesOf } from "../bytes.ts";

export interface Size {
  width: number;
  height: number;
}

export interface Pixels extends Size {
  /** Three bytes for each pixel, row by row from the top. */
  rgb: Uint8Array;
}

export const PNG_URL = "data:image/png;base64,";
export const MAX_PIXELS = 2048 * 2048;

// Our PNG is a signature, one IHDR chunk, one IDAT chunk and IEND, so each part is at a known place.
const WIDTH_AT = 16;
const DEFLATED_AT = 43;
const HEADER_CHARS = 32;

export function sizeOf(image: string): Size {
  const header = new DataView(bytesOf(image.slice(PNG_URL.length, PNG_URL.length + HEADER_CHARS)).buffer);
  return { width: header.getUint32(WIDTH_AT), height: header.getUint32(WIDTH_AT + 4) };
}

/** Only for a value of ours, whose every row is stored as its difference from the row above. */
export function pixelsOf(image: string): Pixels {
  const { width, height } = sizeOf(image);
  const stride = 3 * width;
  const filtered = new Uint8Array((stride + 1) * height);
  inflate(bytesOf(image.slice(PNG_URL.length)).subarray(DEFLATED_AT), filtered);
  const rgb = new Uint8Array(stride * height);
  for (let y = 0, at = 0; y < height; y++)
    for (const end = at + stride; at < end; at++)
      rgb[at] = (filtered[at + y + 1] as number) + (y > 0 ? (rgb[at - stride] as number) : 0);
  return { width, height, rgb };
}

export function rowsOf({ width, height, rgb }: Pixels): number[][][] {
  const pixel = (place: number) => [...rgb.subarray(3 * place, 3 * place + 3)];
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => pixel(y * width + x)),
  );
}

export const sizeText = ({ width, height }: Size) => `${width}×${height}`;

export const imageText = (size: Size) => `an image of ${sizeText(size)} pixels`;

/** Why no image may have this size, in words that follow "an image that". */
export function objectionToSize(size: Size): string | undefined {
  const count = size.width * size.height;
  if (count > MAX_PIXELS) return `has ${sizeText(size)} pixels, over the limit of ${grouped(MAX_PIXELS)}`;
  return count >= 1 ? undefined : "has no pixels";
}

const OUR_PNG = /^data:image\/png;base64,iVBORw0KGgoAAAANSUhEU[\w+/]{11}/;

/** An answer for a message: the size of an image, or the start of any other value's JSON. */
export function answerText(value: unknown, length: number): string {
  if (typeof value === "string" && OUR_PNG.test(value)) return imageText(sizeOf(value));
  return clip(JSON.stringify(value ?? null), length);
}
