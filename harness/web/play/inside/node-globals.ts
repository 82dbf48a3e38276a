// The parts of Node that golfers use for input and output, for a solution in a worker.
import * as util from "../node/util.ts";
import { TIMERS } from "./event-loop.ts";

/** One run of a program, or the session of a function. */
export interface Surroundings {
  stdin: Uint8Array;
  argv: string[];
  write(descriptor: number, data: string | Uint8Array): void;
  exit(status: number): void;
}

type Listener = (value?: unknown) => void;

function lacking(name: string): never {
  throw new Error(`${name} is a part of Node that this page lacks. golf check can judge this solution`);
}

/** Its listeners get all that `events` lists, once the script has ended. */
function emitter(events: () => [name: string, value?: unknown][]) {
  const listeners: [string, Listener][] = [];
  const emit = () => {
    for (const [name, value] of events())
      for (const [wanted, listener] of listeners) if (wanted === name) listener(value);
  };
  const source = {
    on(name: string, listener: Listener) {
      if (listeners.push([name, listener]) === 1) TIMERS.setImmediate(emit);
      return source;
    },
    once: (name: string, listener: Listener) => source.on(name, listener),
    resume: () => source,
    close() {},
  };
  return source;
}

export function nodeGlobals({ stdin: given, argv, write, exit }: Surroundings) {
  let unread = Buffer.from(given);
  const read = (encoding?: BufferEncoding | { encoding?: BufferEncoding }) => {
    const [all, name] = [unread, typeof encoding === "string" ? encoding : encoding?.encoding];
    unread = Buffer.alloc(0);
    return name ? all.toString(name) : all;
  };
  let stdinEncoding: BufferEncoding | undefined;
  const stdin = Object.assign(
    emitter(() => (unread.length > 0 ? [["data", read(stdinEncoding)], ["end"]] : [["end"]])),
    {
      fd: 0,
      setEncoding(encoding: BufferEncoding) {
        stdinEncoding = encoding;
        return stdin;
      },
    },
  );
  const lines = () => (String(read()).match(/.*\n|.+/g) ?? []).map((line) => line.replace(/\n$/, ""));
  const stream = (fd: number) => ({ fd, write: (data: string | Uint8Array) => write(fd, data) ?? true });
  const writeTo = (file: unknown, data: string | Uint8Array) =>
    file === 1 || file === 2 || file === "/dev/stdout" ? write(file === 2 ? 2 : 1, data) : lacking("A file");
  const modules: Record<string, unknown> = {
    fs: {
      readFileSync: (file: unknown, encoding?: BufferEncoding) =>
        file === 0 || file === "/dev/stdin" ? read(encoding) : lacking("A file"),
      writeSync: writeTo,
      writeFileSync: writeTo,
    },
    readline: {
      createInterface: () =>
        emitter(() => [...lines().map((line): [string, string] => ["line", line]), ["close"]]),
    },
    util,
  };
  const process = {
    argv: ["node", "solution.js", ...argv],
    env: {},
    exitCode: 0,
    stdin,
    stdout: stream(1),
    stderr: stream(2),
    exit: (status?: number) => exit(status ?? process.exitCode),
    nextTick: (callback: Listener) => queueMicrotask(callback),
  };
  const require = (name: string) => modules[name.replace(/^node:/, "")] ?? lacking(`The module ${name}`);
  return { process, require };
}
