// What the judge needs of the code that decodes images. That code is in challenge/image/.
import type { Size } from "./pixels.ts";

export interface Decoded {
  /** Missing if there is a `problem`. */
  image?: string;
  /** Why the file is no image, in words that follow "gave". */
  problem?: string;
  /** The limit that drawing it broke. */
  limit?: "time" | "memory";
  /** The CPU time that it took. */
  ms?: number;
}

/** An image for a report. Its size is the true one, while `png` may be scaled down. */
export interface ShownImage extends Size {
  /** A data URL. We wrote it, so it holds nothing of the solution's but its pixels. */
  png: string;
}

export interface ShownImages {
  expected?: ShownImage;
  actual?: ShownImage;
  /** Where the two have one size and differ. */
  difference?: ShownImage;
}

export interface ImageDecoder {
  /** An SVG that states no size is drawn at that of `canvas`. */
  decode(file: Uint8Array, canvas?: Size): Promise<Decoded>;
  show(expected: string | undefined, actual: string | undefined): Promise<ShownImages>;
}
