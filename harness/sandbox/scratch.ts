import { mkdirSync } from "node:fs";
import { asUser, type Identity } from "./identity.ts";
import { SYSTEM_PATH, which } from "./which.ts";

export const SCRATCH = "/tmp";
export const SCRATCH_MIB = 32;

/** How a sandbox gets its one writable folder, which is in memory and bounded. */
export interface ScratchMount {
  /** Goes before bubblewrap. */
  prefix: string[];
  options: string[];
}

/** `mountPoint` is a path that is free to use. */
export function scratchMount(
  lacksSize: boolean,
  mountPoint: string,
  user: Identity["user"],
  sizeMiB = SCRATCH_MIB,
): ScratchMount {
  const bytes = sizeMiB * 2 ** 20;
  if (!lacksSize)
    return { prefix: [], options: ["--size", String(bytes), "--perms", "1777", "--tmpfs", SCRATCH] };
  // The same tmpfs is mounted first, in a mount namespace that ends with the sandbox.
  mkdirSync(mountPoint);
  const mount = `mount -n -t tmpfs -o size=${bytes},mode=1777,nosuid,nodev tmpfs "$0" && exec "$@"`;
  const unshare = [
    which("unshare", SYSTEM_PATH) ?? "unshare",
    "--mount",
    ...(user ? ["--map-root-user"] : []),
  ];
  // To mount, an ordinary user becomes root of a user namespace. The solution must not stay so.
  return {
    prefix: [...unshare, "/bin/sh", "-c", mount, mountPoint],
    options: [...(user ? asUser(user) : []), "--bind", mountPoint, SCRATCH],
  };
}
