import { messageOf } from "../../errors.ts";
import type { Decoded } from "../../model/image/decoder.ts";
import { objectionToSize, type Pixels, type Size } from "../../model/image/pixels.ts";
import { clip } from "../../text/phrases.ts";
import { imageOf } from "./encode.ts";

/** Its message follows "a PNG that". */
export class BadImage extends Error {}

/** Call it before any room is made for the pixels. */
export function requireAllowedSize(size: Size): void {
  const objection = objectionToSize(size);
  if (objection) throw new BadImage(objection);
}

/** Runs a format's reader, and turns what it throws into a problem. `name` is such as "a PNG". */
export function decodedBy(name: string, read: () => Pixels): Decoded {
  const before = process.cpuUsage();
  try {
    const image = imageOf(read());
    return { image, ms: process.cpuUsage(before).user / 1000 };
  } catch (error) {
    // After a trap, the state of the WebAssembly module is unsound, so its process must end.
    if (error instanceof WebAssembly.RuntimeError) throw error;
    const what =
      error instanceof BadImage ? error.message : `cannot be read (${clip(messageOf(error), 100)})`;
    return { problem: `${name} that ${what}` };
  }
}
