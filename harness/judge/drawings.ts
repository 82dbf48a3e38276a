// Decodes the images in replies, ahead of grading.
import { base64Of } from "../model/bytes.ts";
import type { Output } from "../model/convention.ts";
import type { Decoded, ImageDecoder } from "../model/image/decoder.ts";
import { imageFileIn } from "../model/image/file.ts";
import { type Size, sizeOf } from "../model/image/pixels.ts";
import { keepRecent } from "../recent.ts";
import type { Reply } from "../session/protocol.ts";
import type { Asked } from "./asking.ts";
import { type Fault, FIT } from "./fault.ts";
import { givenThrough } from "./observation.ts";
import type { Reader } from "./readers.ts";

/** What one reply holds, by the output that it is read from. */
export type ImagesOfReply = ReadonlyMap<Output, Decoded>;

/** A solution often gives the same file under each convention, and whenever a case is repeated. */
const KEPT_FILES = 4;

/** The images of one solution. */
export class Drawings {
  private readonly recent = new Map<string, Decoded>();

  constructor(private readonly decoder: ImageDecoder) {}

  private async decode(file: Uint8Array, canvas: Size | undefined): Promise<Decoded> {
    const key = JSON.stringify(canvas) + base64Of(file);
    const decoded = this.recent.get(key) ?? (await this.decoder.decode(file, canvas));
    keepRecent(this.recent, key, { ...decoded, ms: 0 }, KEPT_FILES);
    return decoded;
  }

  async inReply(reply: Reply, asked: Asked, readers: readonly Reader[]): Promise<ImagesOfReply> {
    const expected = asked.cases[0]?.expected;
    const canvas = typeof expected === "string" ? sizeOf(expected) : undefined;
    const images = new Map<Output, Decoded>();
    for (const { output } of reply.breach ? [] : readers) {
      const given = givenThrough(output, reply, asked, undefined);
      const file = imageFileIn("printed" in given ? given.printed : given.returned);
      images.set(output, "problem" in file ? file : await this.decode(file, canvas));
    }
    return images;
  }
}

/** The fault of an image that broke a limit as it was drawn. */
export function drawingFault(decoded: Decoded | undefined): Fault | undefined {
  if (!decoded?.limit) return undefined;
  const verdict = decoded.limit === "time" ? "timeout" : "memory-limit";
  return { verdict, message: `gave ${decoded.problem}`, fit: FIT.answered };
}
