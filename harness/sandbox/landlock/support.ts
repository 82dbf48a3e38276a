// Whether Landlock can keep the sandbox's promises on a kernel, for a user.

/** Root needs spare user ids, and the capabilities to use them. */
export type User = "root" | "root without spare ids" | "ordinary";

/** Before this, no file could be moved from one folder to another. */
const FIRST_USABLE = { abi: 2, linux: "5.19" };
/** Before this, only a user id of its own keeps a sandbox from signalling other processes. */
const FIRST_WITH_SIGNALS = { abi: 6, linux: "6.12" };

/** Why it cannot, with the fix. `abi` is 0 where there is no Landlock. */
export function landlockProblem(abi: number, user: User): string | undefined {
  if (abi === 0)
    return `the kernel has no Landlock, or a container blocks it. Use Linux ${FIRST_USABLE.linux} or later with landlock in its lsm= list, and Docker 23 or later`;
  if (user === "root without spare ids")
    return "root cannot become another user here. Give the container its default capabilities and 65,536 user ids";
  const needed = user === "root" ? FIRST_USABLE : FIRST_WITH_SIGNALS;
  if (abi >= needed.abi) return undefined;
  const orAsRoot = abi >= FIRST_USABLE.abi ? ", or run as root" : "";
  return `this kernel's Landlock (ABI ${abi}) is too old for this user. Use Linux ${needed.linux} or later${orAsRoot}`;
}
