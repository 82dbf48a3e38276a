import { PassThrough } from "node:stream";
import { buffer } from "node:stream/consumers";
import { type ArchiveEntry, writeArchive } from "../files/archive.ts";
import type { Files } from "./files.ts";

/** It has no owner and no date, so the same files always give the same archive. */
export async function tarballOf(files: Files): Promise<Buffer> {
  const entries = Object.entries(files).map(
    ([name, data]): ArchiveEntry => ({
      name,
      type: "file",
      mode: 0o644,
      mtime: new Date(0),
      content: Buffer.from(data),
    }),
  );
  const out = new PassThrough();
  const [bytes] = await Promise.all([buffer(out), writeArchive(entries, out)]);
  return bytes;
}
