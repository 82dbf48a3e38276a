// The part of `node:zlib` that reads and writes PNG.
import { Unzlib, zlibSync } from "fflate";

/** A byte can inflate to about a thousand, so this bounds how far a step can pass the limit. */
const STEP_BYTES = 4096;

export const constants = { Z_SYNC_FLUSH: 2 };

export const deflateSync = (data: Uint8Array, options: { level: 0 }) => Buffer.from(zlibSync(data, options));

/** As under `Z_SYNC_FLUSH`, data that is cut short gives what it has. */
export function inflateSync(data: Uint8Array, { maxOutputLength }: { maxOutputLength: number }): Buffer {
  const parts: Buffer[] = [];
  let length = 0;
  const inflating = new Unzlib((part) => {
    length += part.length;
    if (length > maxOutputLength)
      throw Object.assign(new Error("too large"), { code: "ERR_BUFFER_TOO_LARGE" });
    parts.push(Buffer.from(part));
  });
  for (let at = 0; at < data.length; at += STEP_BYTES) inflating.push(data.subarray(at, at + STEP_BYTES));
  return Buffer.concat(parts);
}

const CRC_TABLE = Uint32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

export const crc32 = (data: Uint8Array) =>
  ~data.reduce((crc, byte) => (crc >>> 8) ^ (CRC_TABLE[(crc ^ byte) & 255] as number), -1) >>> 0;
