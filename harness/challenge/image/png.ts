import { constants, deflateSync, inflateSync } from "node:zlib";
import { PNG } from "pngjs";
import { codeOf } from "../../errors.ts";
import type { Pixels } from "../../model/image/pixels.ts";
import { BadImage, requireAllowedSize } from "./bad-image.ts";
import { PNG_SIGNATURE, pngChunk } from "./encode.ts";

/** By colour type. */
const CHANNELS: Record<number, number> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };
const HEADER_BYTES = 13;

/** The data of the chunks that decide the pixels, by type. A golfed file may have no checksums and no end. */
function chunksOf(file: Buffer): Record<"IHDR" | "PLTE" | "tRNS" | "IDAT", Buffer[]> {
  const chunks = { IHDR: [], PLTE: [], tRNS: [], IDAT: [] } as ReturnType<typeof chunksOf>;
  for (let at = PNG_SIGNATURE.length; at + 8 <= file.length; at += file.readUInt32BE(at) + 12) {
    const type = file.toString("latin1", at + 4, at + 8);
    if (type === "IEND") break;
    if (Object.hasOwn(chunks, type))
      chunks[type as keyof typeof chunks].push(file.subarray(at + 8, at + 8 + file.readUInt32BE(at)));
  }
  return chunks;
}

/** pngjs would inflate an interlaced image without a bound, and would not notice that a plain one is cut short. */
function inflated(data: Buffer, header: Buffer, width: number, height: number): Buffer {
  const [depth = 8, colourType = 0, , , isInterlaced] = header.subarray(8);
  const rowBytes = 1 + Math.ceil((width * Math.min(depth, 16) * (CHANNELS[colourType] ?? 1)) / 8);
  let rows: Buffer;
  try {
    // The seven passes of an interlaced image have a filter byte and padding for each of their rows.
    const maxOutputLength = (rowBytes + 4) * (height + 8);
    rows = inflateSync(data, { maxOutputLength, finishFlush: constants.Z_SYNC_FLUSH });
  } catch (error) {
    throw codeOf(error) === "ERR_BUFFER_TOO_LARGE"
      ? new BadImage("holds more data than its pixels need")
      : error;
  }
  if (rows.length < rowBytes * height) throw new BadImage("ends before its last pixel");
  return isInterlaced ? rows : rows.subarray(0, rowBytes * height);
}

/** Gamma and colour profiles are ignored, and what is transparent is laid over white. */
export function readPng(file: Buffer): Pixels {
  const { IHDR, PLTE, tRNS, IDAT } = chunksOf(file);
  const [header] = IHDR;
  if (header?.length !== HEADER_BYTES) throw new BadImage("has no header");
  const [width, height] = [header.readUInt32BE(0), header.readUInt32BE(4)];
  requireAllowedSize({ width, height });
  const rows = inflated(Buffer.concat(IDAT), header, width, height);
  const { data } = PNG.sync.read(
    Buffer.concat([
      PNG_SIGNATURE,
      pngChunk("IHDR", header),
      ...PLTE.slice(0, 1).map((palette) => pngChunk("PLTE", palette)),
      ...tRNS.slice(0, 1).map((alphas) => pngChunk("tRNS", alphas)),
      pngChunk("IDAT", deflateSync(rows, { level: 0 })),
      pngChunk("IEND"),
    ]),
    { checkCRC: false },
  );
  const rgb = new Uint8Array(3 * width * height);
  for (let at = 0; at < rgb.length; at++) {
    const from = 4 * Math.floor(at / 3);
    const opacity = (data[from + 3] as number) / 255;
    rgb[at] = Math.round((data[from + (at % 3)] as number) * opacity + 255 * (1 - opacity));
  }
  return { width, height, rgb };
}
