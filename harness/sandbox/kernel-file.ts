import { readFileSync } from "node:fs";

/** A file of /proc or /sys; empty when the process is gone or the system has no such file. */
export function kernelFile(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return "";
  }
}
