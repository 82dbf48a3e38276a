import { chmodSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { HarnessError, messageOf } from "../errors.ts";
import { isAbandoned, OWNER } from "../files/owner.ts";

/** Where a sandboxed process finds the box's files. */
export const BOX = "/box";
/** Starts the name of each box's folder. */
export const BOX_PREFIX = "golf-box-";

let swept = false;

function removeQuietly(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true });
  } catch {
    // Another user's, or locked by a solution that ran without the sandbox.
  }
}

function sweepAbandoned(): void {
  swept = true;
  for (const name of readdirSync(tmpdir())) {
    if (name.startsWith(BOX_PREFIX) && isAbandoned(name)) removeQuietly(join(tmpdir(), name));
  }
}

/** The files that a confined process may read. It can write to none of them. */
export class Box {
  /** Private to us; holds `files` and each run's bookkeeping. */
  readonly folder: string;
  readonly files: string;

  constructor() {
    try {
      if (!swept) sweepAbandoned();
      this.folder = mkdtempSync(join(tmpdir(), `${BOX_PREFIX}${OWNER}-`));
      this.files = mkdtempSync(join(this.folder, "files-"));
      chmodSync(this.files, 0o755);
    } catch (error) {
      throw unwritable(error);
    }
  }

  write(name: string, content: string | Uint8Array): void {
    const file = join(this.files, name);
    try {
      if (name.includes("/")) mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, content);
      // The sandbox may run as another user, whatever the umask.
      for (let path = file; path !== this.files; path = dirname(path)) chmodSync(path, 0o755);
    } catch (error) {
      throw unwritable(error);
    }
  }

  remove(): void {
    removeQuietly(this.folder);
  }
}

function unwritable(error: unknown): HarnessError {
  return new HarnessError(
    `Cannot write to ${tmpdir()}: ${messageOf(error)}. Free some space, or set TMPDIR.`,
  );
}
