// Collects what a solution writes, and passes it to the page.
import { joinBytes, utf8 } from "../../../text/utf8.ts";
import { STDERR_BYTES, type Written } from "../messages.ts";

/** A solution that hangs can send nothing more, and an endless sequence is judged on what it had printed. */
const WRITES_SENT_AT_ONCE = 2000;
/** After those, this many are sent together, so that a flood does not swamp the page. */
const WRITES_TOGETHER = 512;
const LARGE_BYTES = 4096;

/** It ends a solution that has printed too much. */
const FLOODED = Symbol("flooded");

let session = { limit: 0, writes: 0, send: (_: Written) => {} };
let stdout: Uint8Array[] = [];
/** What follows `stdout`. Encoding each small piece by itself would take most of a solution's time. */
let text = "";
let stderr: Uint8Array | undefined;
/** Text counts as one byte for each character, which is never too many. The page keeps the exact limit. */
let requestBytes = 0;

/** `limit` is the bytes that one request may print. */
export function beginOutput(limit: number, send: (written: Written) => void): void {
  session = { limit, writes: 0, send };
  endRequest();
}

function encodeText(): void {
  if (text !== "") stdout.push(utf8(text));
  text = "";
}

function takeWritten(): Written {
  encodeText();
  const written = { stdout: stdout.length > 0 ? joinBytes(stdout) : undefined, stderr };
  stdout = [];
  stderr = undefined;
  return written;
}

/** Gives what has not been sent. */
export function endRequest(): Written {
  requestBytes = 0;
  return takeWritten();
}

function writeError(data: string | Uint8Array): void {
  const end = typeof data === "string" ? utf8(data.slice(-STDERR_BYTES)) : data.subarray(-STDERR_BYTES);
  stderr = joinBytes([stderr ?? new Uint8Array(), end]).slice(-STDERR_BYTES);
}

export function write(descriptor: number, data: string | Uint8Array): void {
  const room = session.limit + 1 - requestBytes;
  if (room <= 0) throw FLOODED;
  if (descriptor !== 1) {
    writeError(data);
    return;
  }
  if (typeof data === "string") text += data.slice(0, room);
  else {
    encodeText();
    // A copy, since the solution may use its buffer again.
    stdout.push(new Uint8Array(data.subarray(0, room)));
  }
  requestBytes += data.length;
  const count = ++session.writes;
  const isDue = count <= WRITES_SENT_AT_ONCE || count % WRITES_TOGETHER === 0;
  if (isDue || data.length >= Math.min(room, LARGE_BYTES)) session.send(takeWritten());
}
