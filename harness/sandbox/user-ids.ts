// The user ids that root can give to sandboxes.
import { kernelFile } from "./kernel-file.ts";

export interface IdRange {
  first: number;
  count: number;
}

/** Above the ids of accounts, and of the ranges that /etc/subuid hands out. */
export const HIGH_IDS: IdRange = { first: 2 ** 30, count: 2 ** 29 };
/** For a rootless container, which has only 65,536. */
const LOW_IDS: IdRange = { first: 40_000, count: 20_000 };

const CAPABILITIES = { chown: 0n, dacOverride: 1n, setgid: 6n, setuid: 7n, sysAdmin: 21n };

export function hasCapabilities(...names: (keyof typeof CAPABILITIES)[]): boolean {
  const held = BigInt(`0x${/^CapEff:\s*(\w+)/m.exec(kernelFile("/proc/self/status"))?.[1] ?? 0}`);
  return names.every((name) => (held >> CAPABILITIES[name]) & 1n);
}

/** Whether our user namespace has these ids, for users and for groups. A container's may have few, or only root. */
export function hasIds({ first, count }: IdRange): boolean {
  return ["uid_map", "gid_map"].every((map) =>
    [...kernelFile(`/proc/self/${map}`).matchAll(/(\d+) +\d+ +(\d+)/g)].some(
      ([, start, length]) => first >= Number(start) && first + count <= Number(start) + Number(length),
    ),
  );
}

/** The ids that root can become, and clean up after, with no namespace. */
export function spareIds(): IdRange | undefined {
  return hasCapabilities("chown", "dacOverride", "setgid", "setuid")
    ? [HIGH_IDS, LOW_IDS].find(hasIds)
    : undefined;
}
