// PBM, PGM and PPM, plain (P1 to P3) and raw (P4 to P6). As in a viewer, whatever follows the last pixel is ignored.
import type { Pixels } from "../../model/image/pixels.ts";
import { grouped } from "../../text/phrases.ts";
import { BadImage, requireAllowedSize } from "./bad-image.ts";

const [NEWLINE, RETURN, HASH, COMMA, ZERO] = [10, 13, 35, 44, 48];
const MAX_MAXVAL = 65_535;

const isDigit = (byte: number | undefined): byte is number =>
  byte !== undefined && byte >= ZERO && byte <= ZERO + 9;
/** Netpbm's own tools let a comma end a number, so a printed list will do. */
const isSeparator = (byte: number) => byte === 32 || (byte >= 9 && byte <= 13) || byte === COMMA;

class Scanner {
  constructor(
    private readonly file: Uint8Array,
    private at: number,
  ) {}

  /** Stops at the end of the comment's line. */
  private skipComment(): void {
    const { file } = this;
    if (file[this.at] !== HASH) return;
    while (this.at < file.length && file[this.at] !== NEWLINE && file[this.at] !== RETURN) this.at++;
  }

  /** Nothing at the end of the file. */
  number(maxDigits = Infinity): number | undefined {
    const { file } = this;
    for (this.skipComment(); !isDigit(file[this.at]); this.skipComment()) {
      const byte = file[this.at++];
      if (byte === undefined) return undefined;
      if (!isSeparator(byte))
        throw new BadImage(
          `has ${JSON.stringify(String.fromCharCode(byte))} at byte ${grouped(this.at)}, where a whole number must be`,
        );
    }
    let value = 0;
    for (let digits = 0; digits < maxDigits && isDigit(file[this.at]); digits++)
      value = 10 * value + (file[this.at++] as number) - ZERO;
    return value;
  }

  /** One byte of white space ends the header of a raw file. */
  raster(): Uint8Array {
    this.skipComment();
    return this.file.subarray(this.at + 1);
  }
}

/** Gives each sample by its index, when asked in order; nothing past the end of the file. */
function samplesOf(scanner: Scanner, kind: number, width: number, maxval: number) {
  if (kind <= 3) return () => scanner.number(kind === 1 ? 1 : Infinity);
  const raster = scanner.raster();
  if (kind === 4)
    return (index: number) => {
      const x = index % width;
      const byte = raster[Math.floor(index / width) * Math.ceil(width / 8) + (x >> 3)];
      return byte === undefined ? undefined : (byte >> (7 - (x & 7))) & 1;
    };
  if (maxval <= 255) return (index: number) => raster[index];
  return (index: number) => {
    const low = raster[2 * index + 1];
    return low === undefined ? undefined : 256 * (raster[2 * index] as number) + low;
  };
}

export function readNetpbm(file: Uint8Array): Pixels {
  const magic = file.indexOf("P".charCodeAt(0)) + 1;
  const kind = (file[magic] as number) - ZERO;
  const [isBitmap, channels] = [kind % 3 === 1, kind % 3 === 0 ? 3 : 1];
  const scanner = new Scanner(file, magic + 1);
  const [width, height, maxval] = [scanner.number(), scanner.number(), isBitmap ? 1 : scanner.number()];
  if (width === undefined || height === undefined || maxval === undefined)
    throw new BadImage("ends within its header");
  requireAllowedSize({ width, height });
  if (maxval < 1 || maxval > MAX_MAXVAL)
    throw new BadImage(`has the maximum value ${maxval}, which must be from 1 to ${grouped(MAX_MAXVAL)}`);
  const sampleAt = samplesOf(scanner, kind, width, maxval);
  const rgb = new Uint8Array(3 * width * height);
  for (let index = 0; index < channels * width * height; index++) {
    const sample = sampleAt(index);
    if (sample === undefined)
      throw new BadImage(
        `ends after ${grouped(Math.floor(index / channels))} of its ${grouped(width * height)} pixels`,
      );
    if (sample > maxval) throw new BadImage(`has the value ${sample}, above its maximum of ${maxval}`);
    // In a bitmap, 1 is black.
    const level = Math.round((255 * (isBitmap ? 1 - sample : sample)) / maxval);
    if (channels === 3) rgb[index] = level;
    else rgb[3 * index] = rgb[3 * index + 1] = rgb[3 * index + 2] = level;
  }
  return { width, height, rgb };
}
