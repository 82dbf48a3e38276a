// What bytes, bigints and images change in a report.
import type { Case } from "../challenge/cases.ts";
import type { ShownImages } from "../model/image/decoder.ts";
import { formatOf } from "../model/image/file.ts";
import type { Signature } from "../model/signature.ts";
import { contains, type Type } from "../model/type.ts";
import { utf8 } from "../text/utf8.ts";
import type { TaskToJudge } from "./task.ts";

export interface BinaryParts {
  /** Where the case has bytes, a bigint or an image: its types, which tell those from text. */
  signature?: Signature;
  /** In place of the expected answer and the actual one. */
  images?: ShownImages;
}

/** Whether some of a value is stored as text although it is none, so that it cannot be shown without its type. */
export const looksLikeText = (type: Type) => contains(type, "bigint", "bytes", "image");

/** A report writes a byte that is not UTF-8 as `\x89`. */
const isImageFile = (printed: string) =>
  printed.startsWith("\\x89PNG") || formatOf(utf8(printed)) !== undefined;

/** Completes what a report says of one case. `drawn` is the solution's image, if it gave one that could be decoded. */
export async function withBinaryParts<Shown extends BinaryParts & { printed?: string }>(
  shown: Shown,
  task: TaskToJudge,
  { signature, expected, call }: Case,
  drawn: unknown,
): Promise<Shown> {
  if (call !== undefined || ![...signature.params, signature.returns].some(looksLikeText)) return shown;
  if (!task.images) return { ...shown, signature };
  const images = await task.images.show(expected as string | undefined, drawn as string | undefined);
  // Nobody can read pixels as text, so only other output, such as debugging, is kept.
  const printed = shown.printed && isImageFile(shown.printed) ? undefined : shown.printed;
  return {
    ...shown,
    signature,
    images,
    printed,
    expected: undefined,
    actual: undefined,
    returned: undefined,
  };
}
