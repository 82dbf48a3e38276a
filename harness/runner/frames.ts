import type { Reply } from "../session/protocol.ts";

const NOTHING = Buffer.alloc(0);

/** Cuts a driver's stdout into frames: whatever was printed, the marker, then one line of reply. */
export class FrameReader {
  private buffer: Buffer = NOTHING;
  private start = 0;
  private end = 0;
  private scanned = 0;
  private markerAt = -1;

  /** `rewrite` gets each frame's two parts, whole. */
  constructor(
    private readonly marker: Buffer,
    private readonly rewrite = (part: Buffer) => part,
  ) {}

  push(chunk: Buffer): void {
    if (this.start === this.end) {
      [this.buffer, this.start, this.end, this.scanned] = [chunk, 0, chunk.length, 0];
      return;
    }
    if (this.end + chunk.length > this.buffer.length) {
      // A new buffer, since frames already handed out still point into the old one.
      const grown = Buffer.allocUnsafe(2 * (this.end - this.start + chunk.length));
      this.buffer.copy(grown, 0, this.start, this.end);
      if (this.markerAt >= 0) this.markerAt -= this.start;
      [this.buffer, this.end, this.scanned, this.start] = [
        grown,
        this.end - this.start,
        this.scanned - this.start,
        0,
      ];
    }
    this.end += chunk.copy(this.buffer, this.end);
  }

  next(): Reply | undefined {
    const filled = this.end === this.buffer.length ? this.buffer : this.buffer.subarray(0, this.end);
    if (this.markerAt < 0) {
      this.markerAt = filled.indexOf(this.marker, Math.max(this.start, this.scanned - this.marker.length));
      this.scanned = this.markerAt < 0 ? this.end : this.markerAt;
    }
    const lineEnd = this.markerAt < 0 ? -1 : filled.indexOf(10, this.scanned);
    if (lineEnd < 0) {
      this.scanned = this.end;
      return undefined;
    }
    const line = this.rewrite(filled.subarray(this.markerAt + this.marker.length, lineEnd)).toString();
    const printed =
      this.markerAt === this.start ? NOTHING : this.rewrite(filled.subarray(this.start, this.markerAt));
    this.start = this.scanned = lineEnd + 1;
    this.markerAt = -1;
    const space = line.indexOf(" ");
    return space < 0
      ? { status: line, payload: "", printed }
      : { status: line.slice(0, space), payload: line.slice(space + 1), printed };
  }

  /** What has been printed since the last frame. Its end may be the start of a marker. */
  get printed(): Buffer {
    return this.buffer.subarray(this.start, this.markerAt < 0 ? this.end : this.markerAt);
  }

  get partialReplyBytes(): number {
    return this.markerAt < 0 ? 0 : this.end - this.markerAt;
  }
}
