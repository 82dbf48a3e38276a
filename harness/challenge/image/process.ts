// An answer's image is hostile, so it is decoded in a process of its own, which is ended if it hangs or grows too large.
import { HarnessError } from "../../errors.ts";
import type { Decoded, ImageDecoder, ShownImages } from "../../model/image/decoder.ts";
import { type Format, formatOf } from "../../model/image/file.ts";
import { askDecoder, DRAWING_MIB } from "./host.ts";

const DRAWING_MS = 5000;
/** The pictures of a report are made from images that we have decoded, so this only guards against a bug. */
const SHOWING_MS = 60_000;

function call(name: Format | "show", input: unknown[], limitMs: number) {
  const calls = [{ input, tree: [name, ...input.keys()] as [string, ...number[]] }];
  return askDecoder(name === "svg" ? "svg" : "raster", { limitMs, operation: { name: "solve", calls } });
}

export const decode: ImageDecoder["decode"] = async (file, canvas) => {
  const format = formatOf(file);
  if (!format) return { problem: "a file that is not PNG, PBM, PGM, PPM or SVG" };
  const ask = () => call(format, [Buffer.from(file).toString("base64"), canvas ?? null], DRAWING_MS);
  const isLate = (what: string) => what.startsWith("did not finish");
  let outcome = await ask();
  // Earlier images may have left the process large. A failure has ended it, so the second call has a new one.
  if (outcome.kind === "failed" && !isLate(outcome.what)) outcome = await ask();
  if (outcome.kind === "done") return outcome.results[0] as Decoded;
  if (isLate(outcome.what))
    return { limit: "time", problem: `an image that takes over ${DRAWING_MS / 1000} s to draw` };
  if (outcome.what.startsWith("used over"))
    return { limit: "memory", problem: `an image that takes over ${DRAWING_MIB} MiB of memory to draw` };
  // Only a failure inside the call has an index, and only that can be the image's doing.
  if (outcome.index !== undefined) return { problem: "an image that is too complex to draw" };
  throw new HarnessError(`The image decoder ${outcome.what}.`);
};

export const show: ImageDecoder["show"] = async (expected, actual) => {
  const outcome = await call("show", [expected ?? null, actual ?? null], SHOWING_MS);
  // A verdict must not be lost for want of its pictures.
  return outcome.kind === "done" ? (outcome.results[0] as ShownImages) : {};
};
