import { readSync, writeSync } from "node:fs";

const REQUESTS = 3;
let marker = "";

export function write(descriptor: number, text: string | Uint8Array): void {
  let bytes = typeof text === "string" ? Buffer.from(text) : text;
  while (bytes.length > 0) {
    try {
      bytes = bytes.subarray(writeSync(descriptor, bytes));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
    }
  }
}

export function reply(line: string): void {
  write(1, `${marker}${line}\n`);
}

/** Answers the greeting, then yields each request. */
export function* requests(whenReady: () => void): Generator<string> {
  const chunk = Buffer.allocUnsafe(1 << 18);
  let partial: Buffer[] = [];
  for (let length = readSync(REQUESTS, chunk); length > 0; length = readSync(REQUESTS, chunk)) {
    const end = chunk.lastIndexOf(10, length - 1);
    const lines =
      end < 0
        ? []
        : Buffer.concat([...partial, chunk.subarray(0, end)])
            .toString()
            .split("\n");
    if (end >= 0) partial = [];
    partial.push(Buffer.from(chunk.subarray(end + 1, length)));
    for (const line of lines) {
      if (marker) yield line;
      else {
        marker = line;
        reply("ready");
        whenReady();
      }
    }
  }
}

export function describeError(error: unknown): string {
  try {
    return String(error).slice(0, 2000);
  } catch {
    return "an exception that cannot be shown";
  }
}
