import { statSync } from "node:fs";
import { decodeText } from "../files/encoding.ts";
import { MAX_JSON_BYTES } from "../files/json.ts";
import { readBounded } from "../files/read.ts";

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** With Unix line ends, however it was saved. */
export function readText(file: string): string {
  return decodeText(readBounded(file, MAX_JSON_BYTES), file).replace(/\r\n?/g, "\n");
}
