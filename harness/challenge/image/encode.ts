import { crc32 } from "node:zlib";
// Node's own deflate gives other bytes on other machines, and answers are pinned and hashed as text.
import { zlibSync } from "fflate";
import { type Pixels, PNG_URL } from "../../model/image/pixels.ts";

export const PNG_SIGNATURE = Buffer.from("\x89PNG\r\n\x1a\n", "latin1");
const [DEPTH, TRUE_COLOUR, FILTER_UP] = [8, 2, 2];

export function pngChunk(type: string, data: Uint8Array = new Uint8Array()): Buffer {
  const chunk = Buffer.alloc(data.length + 12);
  chunk.writeUInt32BE(data.length);
  chunk.write(type, 4, "latin1");
  chunk.set(data, 8);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), data.length + 8);
  return chunk;
}

/** The one value that stands for these pixels. `pixelsOf` reads it back. */
export function imageOf({ width, height, rgb }: Pixels): string {
  const stride = 3 * width;
  const filtered = new Uint8Array((stride + 1) * height);
  for (let y = 0, at = 0; y < height; y++) {
    filtered[at + y] = FILTER_UP;
    for (const end = at + stride; at < end; at++)
      filtered[at + y + 1] = (rgb[at] as number) - (y > 0 ? (rgb[at - stride] as number) : 0);
  }
  const header = Buffer.alloc(13);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  header.set([DEPTH, TRUE_COLOUR], 8);
  const chunks = [pngChunk("IHDR", header), pngChunk("IDAT", zlibSync(filtered)), pngChunk("IEND")];
  return PNG_URL + Buffer.concat([PNG_SIGNATURE, ...chunks]).toString("base64");
}

/** An image of one colour. */
export function plainImage(width: number, height: number, colour: readonly number[]): string {
  return imageOf({ width, height, rgb: Buffer.alloc(3 * width * height, Uint8Array.from(colour)) });
}
