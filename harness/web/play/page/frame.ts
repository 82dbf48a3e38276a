// The page's side of the isolated frame. The frame has an opaque origin, so it cannot reach the page or its storage,
// and its own policy forbids the network.
import { HarnessError } from "../../../errors.ts";
import { siteUrl } from "../../client/dom.ts";
import { PATHS } from "../../paths.ts";
import type { FrameOrder, WorkerFiles } from "../messages.ts";

const START_MS = 30_000;
/** The frame does no work of its own, so only its death can keep it from answering for this long. */
const ANSWER_MS = 5000;

export class Frame {
  /** False once its process has died, which a worker that fills the memory can cause. */
  alive = true;
  readonly ready: Promise<void>;
  private readonly element = document.createElement("iframe");
  private readonly port: MessagePort;
  private readonly defined = new Set<string>();
  /** Those that wait for an answer, oldest first. */
  private readonly pings: (() => void)[] = [];
  private count = 0;

  constructor() {
    const { element } = this;
    const { port1, port2 } = new MessageChannel();
    this.port = port1;
    this.ready = new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        this.discard();
        reject(new HarnessError("The frame that runs solutions did not start. Press Run again."));
      }, START_MS);
      port1.onmessage = () => {
        clearTimeout(timer);
        port1.onmessage = () => this.pings.shift()?.();
        resolve();
      };
    });
    element.setAttribute("sandbox", "allow-scripts");
    element.hidden = true;
    element.src = siteUrl(PATHS.playFrame).href;
    element.addEventListener("load", () => element.contentWindow?.postMessage(0, "*", [port2]), {
      once: true,
    });
    document.body.append(element);
  }

  private order(order: FrameOrder, transfer: Transferable[] = []): void {
    this.port.postMessage(order, transfer);
  }

  private discard(): void {
    this.alive = false;
    this.element.remove();
  }

  /** `name` stands for the script and its files, which the frame keeps for later workers. */
  start(name: string, script: string, files: WorkerFiles): { id: number; port: MessagePort } {
    if (!this.defined.has(name)) this.order({ kind: "define", name, script, files });
    this.defined.add(name);
    const { port1, port2 } = new MessageChannel();
    const id = this.count++;
    this.order({ kind: "start", name, id, port: port2 }, [port2]);
    return { id, port: port1 };
  }

  stop(id: number): void {
    this.order({ kind: "stop", id });
  }

  /** Finds out whether it is `alive`, since no event tells of its death. */
  answers(): Promise<boolean> {
    return new Promise((resolve) => {
      if (!this.alive) return resolve(false);
      const timer = setTimeout(() => {
        this.discard();
        resolve(false);
      }, ANSWER_MS);
      this.pings.push(() => {
        clearTimeout(timer);
        resolve(true);
      });
      this.order({ kind: "ping" });
    });
  }
}
