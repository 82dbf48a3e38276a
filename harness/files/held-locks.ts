import { HarnessError } from "../errors.ts";

export interface HeldLock {
  path: string;
  /** Whether another process has taken it over. */
  isLost(): boolean;
}

/** The locks that this process has taken and not yet released. */
export const heldLocks = new Set<HeldLock>();

/** atomic.ts calls this just before it changes a file. */
export function requireLocksHeld(): void {
  const lost = [...heldLocks].find((lock) => lock.isLost());
  if (lost)
    throw new HarnessError(
      `Another process took over the lock ${lost.path} while this one was stalled, so this one stopped writing. Try again.`,
    );
}
