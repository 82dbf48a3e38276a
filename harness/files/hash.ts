import { hash } from "node:crypto";

/** Each part goes in with its length, so that no two lists of parts hash alike. */
export function hashOf(...parts: (string | Uint8Array)[]): string {
  const framed = parts.flatMap((part) => {
    const bytes = typeof part === "string" ? Buffer.from(part) : part;
    return [Buffer.from(`${bytes.length}:`), bytes];
  });
  return hash("sha256", Buffer.concat(framed)).slice(0, 32);
}
