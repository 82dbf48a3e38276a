import { hash } from "node:crypto";

/** Each part goes in with its length, so that no two lists of parts hash alike. */
export function hashOf(...parts: (string | Uint8Array)[]): string {
  const lengths = parts.map((part) => Buffer.byteLength(part));
  const framed = Buffer.allocUnsafe(lengths.reduce((sum, length) => sum + length + 16, 0));
  let end = 0;
  parts.forEach((part, index) => {
    end += framed.write(`${lengths[index]}:`, end, "latin1");
    if (typeof part === "string") framed.write(part, end);
    else framed.set(part, end);
    end += lengths[index] ?? 0;
  });
  return hash("sha256", framed.subarray(0, end)).slice(0, 32);
}
