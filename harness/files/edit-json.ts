import { withJsonValue } from "../text/json-edits.ts";
import { writeAtomic } from "./atomic.ts";
import { decodeText } from "./encoding.ts";
import type { JsonPath } from "./json.ts";
import { MAX_JSON_BYTES } from "./json.ts";
import { readBounded } from "./read.ts";

/** Sets one value in a file that a person keeps, leaving its comments and the rest of its layout alone. */
export function setJsonValue(file: string, label: string, path: JsonPath, value: unknown): void {
  const text = decodeText(readBounded(file, MAX_JSON_BYTES, label), label);
  writeAtomic(file, withJsonValue(text, path, value));
}
