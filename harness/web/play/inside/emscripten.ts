// An interpreter that was compiled with Emscripten, as a process: it has standard streams, a limit on its memory, and
// a state that can be saved and restored.
import { joinBytes, lenientTextOf, utf8 } from "../../../text/utf8.ts";
import { write } from "./output.ts";

type Stream = { fd: number };
type Transfer = (stream: Stream, heap: Int8Array, offset: number, length: number) => number;

/** The part of Emscripten's module that is used here. */
export interface Emscripten {
  HEAPU8: Uint8Array;
  FS: {
    streams: (Stream | null | undefined)[];
    createStream(like: Stream, descriptor: number): Stream;
    open(path: string, mode: string): Stream;
    read: Transfer;
    writeFile(path: string, data: Uint8Array): void;
    readdir(path: string): string[];
    unlink(path: string): void;
    analyzePath(path: string, dontFollow: true): { exists: boolean };
    cwd(): string;
    chdir(path: string): void;
    makedev(major: number, minor: number): number;
    mkdev(path: string, device: number): void;
    registerDevice(device: number, operations: { read?: Transfer; write?: Transfer }): void;
  };
  _sbrk(increase: number): number;
  _emscripten_stack_get_base(): number;
  _emscripten_stack_get_end(): number;
  _emscripten_stack_get_current(): number;
  __emscripten_stack_restore(pointer: number): void;
}

export interface Image {
  /** The memory below the stack, and from its top to the end of the heap. */
  parts: [offset: number, bytes: Uint8Array][];
  stack: number;
  streams: Emscripten["FS"]["streams"];
}

const MIB = 2 ** 20;
/** WebAssembly's memory never shrinks, so a worker that has grown past this is not kept. */
const LARGE_MIB = 160;
const PAGE_BYTES = 2 ** 16;
/** A major number that neither Emscripten nor Pyodide uses. */
const OUR_DEVICES = 200;

const bytesAt = (heap: Int8Array, offset: number, length: number) =>
  new Uint8Array(heap.buffer, heap.byteOffset + offset, length);

/** Its own code gets each request from /dev/messages, and writes the reply there. */
export class Process {
  private readonly home: string;
  private limitMiB = Number.POSITIVE_INFINITY;
  private unread: Uint8Array = new Uint8Array();
  private reply: Uint8Array[] = [];

  constructor(private readonly module: Emscripten) {
    const { FS } = module;
    this.home = FS.cwd();
    const writer = (take: (bytes: Uint8Array) => unknown): { write: Transfer } => ({
      write(_, heap, offset, length) {
        take(bytesAt(heap, offset, length));
        return length;
      },
    });
    const devices: Record<string, { read?: Transfer; write?: Transfer }> = {
      "/dev/stdin": { read: (_, ...place) => FS.read(FS.streams[0] as Stream, ...place) },
      "/dev/stdout": writer((bytes) => write(1, bytes)),
      "/dev/stderr": writer((bytes) => write(2, bytes)),
      "/dev/messages": { ...writer((bytes) => this.reply.push(bytes.slice())), read: this.readRequest },
    };
    for (const [minor, [path, operations]] of Object.entries(devices).entries()) {
      if (FS.analyzePath(path, true).exists) FS.unlink(path);
      FS.registerDevice(FS.makedev(OUR_DEVICES, minor), operations);
      FS.mkdev(path, FS.makedev(OUR_DEVICES, minor));
    }
    FS.streams.length = 0;
    FS.open("/dev/null", "r");
    FS.open("/dev/stdout", "w");
    FS.open("/dev/stderr", "w");
    this.guardMemory();
  }

  private readonly readRequest: Transfer = (_, heap, offset, length) => {
    const part = this.unread.subarray(0, length);
    bytesAt(heap, offset, length).set(part);
    this.unread = this.unread.subarray(length);
    return part.length;
  };

  /** Emscripten takes a throw as a refusal, so the interpreter reports that it is out of memory. */
  private guardMemory(): void {
    const { prototype } = WebAssembly.Memory;
    const { grow } = prototype;
    const limitBytes = () => this.limitMiB * MIB;
    prototype.grow = function (pages) {
      if (this.buffer.byteLength + pages * PAGE_BYTES > limitBytes()) throw new RangeError("out of memory");
      return grow.call(this, pages);
    };
  }

  limitMemory(limitMiB: number): void {
    this.limitMiB = limitMiB;
  }

  /** Gives what the process replied while `run` ran it. */
  exchange(request: string, run: () => void): string {
    [this.unread, this.reply] = [utf8(request), []];
    run();
    if (this.reply.length === 0) throw new Error("its driver gave no reply");
    return lenientTextOf(joinBytes(this.reply));
  }

  /** Only while none of its code is running. */
  save(): Image {
    const { module } = this;
    const part = (from: number, to: number): Image["parts"][0] => [from, module.HEAPU8.slice(from, to)];
    const stack = module._emscripten_stack_get_current();
    return {
      parts: [part(0, module._emscripten_stack_get_end()), part(stack, module._sbrk(0) >>> 0)],
      stack,
      streams: module.FS.streams.map((stream) => stream && { ...stream }),
    };
  }

  restore({ parts, stack, streams }: Image): void {
    const { module } = this;
    for (const [offset, bytes] of parts) module.HEAPU8.set(bytes, offset);
    module.__emscripten_stack_restore(stack);
    module.FS.streams.length = 0;
    for (const stream of streams) if (stream) module.FS.createStream(stream, stream.fd);
    module.FS.chdir(this.home);
  }

  /** The status, if this is what Emscripten throws for `exit`. */
  exitStatusIn(error: unknown): number | undefined {
    const { name, status } = Object(error);
    return name === "ExitStatus" ? status & 255 : undefined;
  }

  /** An image does not hold the files. */
  hasLeftFiles(): boolean {
    return this.module.FS.readdir(this.home).some((name) => name !== "." && name !== "..");
  }

  hasGrownLarge(): boolean {
    return this.module.HEAPU8.length > LARGE_MIB * MIB;
  }
}
