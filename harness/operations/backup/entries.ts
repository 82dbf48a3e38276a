import { isUtf8 } from "node:buffer";
import { lstatSync, readdirSync, readFileSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { isAbsolute, join, relative } from "node:path";
import { SERVING_PREFIX } from "../../contest/served.ts";
import { codeOf, HarnessError, messageOf } from "../../errors.ts";
import type { ArchiveEntry } from "../../files/archive.ts";
import { isInside } from "../../files/inside.ts";

/** What is no part of the contest, is made again, or belongs to a process that is running. */
const LEFT_OUT = [
  /^(lost\+found|node_modules|\.golf-draft-\w+)$/,
  new RegExp(`^\\.golf/(cache|pending|${SERVING_PREFIX}.*|\\w+\\.lock(\\.holder)?)$`),
  // A file that is still being written.
  /(^|\/)\.[^/]+\.[0-9a-f]{8}(\.\d+)?\.tmp$/,
];

const percentEncoded = (name: Buffer) =>
  name.toString("latin1").replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16)}`);

/** The server takes a ticket out of the inbox, and an old reply away, without a lock. */
function unlessGone<Result>(name: string, read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (codeOf(error) === "ENOENT") return undefined;
    throw new HarnessError(`Cannot back up ${name}: ${messageOf(error)}.`);
  }
}

/** Each part of a contest, read only when it is asked for. `root` is a real path. */
export function* contestEntries(root: string, notices: string[]): Generator<ArchiveEntry> {
  /** `above` has the real paths of the folders that led here. */
  function* within(folder: Buffer, prefix: string, above: string[]): Generator<ArchiveEntry> {
    const names = unlessGone(prefix || root, () => readdirSync(folder, { encoding: "buffer" })) ?? [];
    // In this order the inbox comes before the replies, so a ticket that has just left it has its reply here.
    for (const own of names.sort(Buffer.compare)) {
      const name = prefix + (isUtf8(own) ? own.toString() : percentEncoded(own));
      if (LEFT_OUT.some((pattern) => pattern.test(name))) continue;
      if (!isUtf8(own)) notices.push(`A name that is not UTF-8 is stored as ${name}.`);
      yield* entriesAt(Buffer.concat([folder, Buffer.from("/"), own]), name, above);
    }
  }

  /** What a link stays a link to. One that leads out of the contest gives nothing, and what it leads to is stored. */
  function keptLink(path: Buffer, name: string, above: string[]): string | undefined {
    const written = readlinkSync(path);
    let target: string;
    try {
      target = realpathSync.native(path);
    } catch {
      return written;
    }
    if (isInside(target, root))
      return isAbsolute(written) ? relative(join(root, name, ".."), target) || "." : written;
    if (!above.some((folder) => isInside(folder, target))) return undefined;
    notices.push(`${name} leads to a folder that holds it, so only the link is stored.`);
    return written;
  }

  function* entriesAt(path: Buffer, name: string, above: string[]): Generator<ArchiveEntry> {
    const own = unlessGone(name, () => lstatSync(path));
    if (!own) return;
    const linkname = own.isSymbolicLink() ? keptLink(path, name, above) : undefined;
    const stats = own.isSymbolicLink() && linkname === undefined ? statSync(path) : own;
    const header = { name, mode: stats.mode & 0o777, mtime: stats.mtime };
    if (linkname !== undefined) yield { ...header, type: "symlink", linkname };
    else if (stats.isDirectory()) {
      yield { ...header, type: "directory" };
      yield* within(path, `${name}/`, own.isSymbolicLink() ? [...above, realpathSync.native(path)] : above);
    } else if (stats.isFile()) {
      const content = unlessGone(name, () => readFileSync(path));
      if (content) yield { ...header, type: "file", content };
    } else notices.push(`${name} is neither a file nor a folder, and is left out.`);
  }

  yield* within(Buffer.from(root), "", [root]);
}
