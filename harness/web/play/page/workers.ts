// Starts workers in the frame, and first downloads what they need.
import { HarnessError } from "../../../errors.ts";
import { onceForKey } from "../../../once.ts";
import { PATHS } from "../../paths.ts";
import type { Greeting, WorkerFiles } from "../messages.ts";
import type { WorkerKind } from "../runtimes.ts";
import { download } from "./downloads.ts";
import { Frame } from "./frame.ts";

/** A slow phone takes a good part of this to compile Pyodide. */
const START_MS = 120_000;
const WATCH_MS = 1000;

/** A solution shares its global object with its driver, and may use these names for its own variables. */
const DRIVERS_OWN =
  "Array,BigInt,Error,JSON,Map,Math,Number,Object,Promise,Reflect,Set,String,Symbol,TextDecoder,TextEncoder,Uint8Array";

/** Told while a kind of worker gets ready for the first time. `share` is the part downloaded, from 0 to 1. */
export type OnLoading = (title: string, share: number | "done") => void;

export interface FrameWorker {
  readonly port: MessagePort;
  /** Whether its frame has died. */
  isLost(): Promise<boolean>;
  stop(): void;
}

function greetingOn(port: MessagePort, frame: Frame): Promise<Greeting> {
  return new Promise((resolve) => {
    const settle = (greeting: Greeting = { isReady: false, cause: "it gave no answer" }) => {
      clearTimeout(timer);
      clearInterval(watch);
      resolve(greeting);
    };
    const timer = setTimeout(() => settle(), START_MS);
    const watch = setInterval(async () => (await frame.answers()) || settle(), WATCH_MS);
    port.onmessage = ({ data }) => settle(data);
  });
}

export class Workers {
  private frame: Frame | undefined;
  private readonly files = new Map<string, Promise<WorkerFiles>>();
  /** The first worker of a kind, which later ones wait for, since it shares what it has compiled. */
  private firsts = new Map<string, Promise<FrameWorker>>();

  constructor(
    private readonly sizes: Record<string, number>,
    private readonly onLoading: OnLoading,
  ) {}

  async start(kind: WorkerKind): Promise<FrameWorker> {
    if (!this.frame?.alive) [this.frame, this.firsts] = [new Frame(), new Map()];
    const { frame, firsts } = this;
    const earlier = firsts.get(kind.title);
    if (earlier) return earlier.then(() => this.startIn(frame, kind));
    const first = onceForKey(firsts, kind.title, () => this.startIn(frame, kind, true));
    return first.finally(() => kind.carries && this.onLoading(kind.title, "done"));
  }

  private async download({ title, carries }: WorkerKind): Promise<WorkerFiles> {
    if (!carries) return {};
    const pathOf = (name: string) => PATHS.carried(carries.package, name);
    const total = carries.files.reduce((sum, name) => sum + (this.sizes[pathOf(name)] ?? 0), 0);
    let arrived = 0;
    const onBytes = (count: number) => {
      arrived += count;
      this.onLoading(title, Math.min(1, arrived / total));
    };
    onBytes(0);
    const files = carries.files.map((name) => download(pathOf(name), onBytes));
    // No download may report progress after another's failure has been told.
    await Promise.allSettled(files);
    return Object.fromEntries((await Promise.all(files)).map((bytes, at) => [carries.files[at], bytes]));
  }

  private async startIn(frame: Frame, kind: WorkerKind, isFirst = false): Promise<FrameWorker> {
    const downloading = onceForKey(this.files, kind.title, () => this.download(kind));
    const [files] = await Promise.all([downloading, frame.ready]);
    if (isFirst && kind.carries) this.onLoading(kind.title, 1);
    const { id, port } = frame.start(
      kind.title,
      `{const{${DRIVERS_OWN}}=globalThis;${kind.script}\n}`,
      files,
    );
    const stop = () => {
      port.close();
      frame.stop(id);
    };
    const greeting = await greetingOn(port, frame);
    if (greeting.isReady) return { port, stop, isLost: async () => !(await frame.answers()) };
    stop();
    // A worker that was told to end may run on for a moment, and fill the memory then.
    if (!frame.alive && !isFirst) return this.start(kind);
    throw new HarnessError(`${kind.title} did not start in this browser (${greeting.cause}).`);
  }
}
