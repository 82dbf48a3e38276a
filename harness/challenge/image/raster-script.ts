// Reads the formats that list their pixels, and makes the pictures of a report, in the decoder's process.
import { decodedBy } from "./bad-image.ts";
import { readNetpbm } from "./netpbm.ts";
import { readPng } from "./png.ts";

export { show } from "./shown.ts";

export const png = (base64: string) => decodedBy("a PNG", () => readPng(Buffer.from(base64, "base64")));

export const netpbm = (base64: string) =>
  decodedBy("a Netpbm image", () => readNetpbm(Buffer.from(base64, "base64")));
