import type { Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";

export interface ArchiveEntry {
  /** With forward slashes. It may be of any length. */
  name: string;
  type: "file" | "directory" | "symlink";
  mode: number;
  mtime: Date;
  content?: Uint8Array;
  linkname?: string;
}

/** Writes a gzipped tar, whose files have no owner. It asks for each entry once the last has been taken. */
export async function writeArchive(
  entries: Iterable<ArchiveEntry>,
  out: Writable,
  signal?: AbortSignal,
): Promise<void> {
  const archive = (await import("tar-stream")).pack();
  async function fill(): Promise<void> {
    for (const { content = new Uint8Array(), ...header } of entries)
      await new Promise<void>((resolve, reject) => {
        archive.entry(header, content, (error) => (error ? reject(error) : resolve())).on("error", reject);
      });
    archive.finalize();
  }
  const written = pipeline(archive, createGzip(), out, { signal });
  fill().catch((error) => archive.destroy(error));
  await written;
}
