import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { userCacheFolder } from "../../files/user-cache.ts";

/** The folder that `golf install` fills. */
export function storeFolder(): string {
  return resolve(process.env.GOLF_TOOLCHAINS || join(userCacheFolder(), "toolchains"));
}

/** Where `golf install` puts a language. Each pin has its own, so that one contest's changes nothing for another. */
export function installedPrefix(id: string, pin?: string): string {
  return join(storeFolder(), pin === undefined ? id : `${id}@${pin}`);
}

/** The conda environment that holds a file, if one does. */
export function condaPrefixOf(path: string): string | undefined {
  const parent = dirname(path);
  if (parent === path) return undefined;
  return existsSync(join(parent, "conda-meta")) ? parent : condaPrefixOf(parent);
}
