// The script of the isolated frame. It only starts and ends workers, which inherit its opaque origin and its policy.
import type { FrameOrder, WorkerFiles } from "../messages.ts";

const kinds = new Map<string, { url: string; files: WorkerFiles }>();
const workers = new Map<number, Worker>();

function start(name: string, id: number, port: MessagePort): void {
  const { url = "", files = {} } = kinds.get(name) ?? {};
  const worker = new Worker(url);
  workers.set(id, worker);
  // A worker sends this before it runs any solution, so that the next one starts sooner.
  worker.addEventListener("message", ({ data }) => Object.assign(files, data), { once: true });
  worker.addEventListener("error", (event) => event.preventDefault());
  worker.postMessage({ files, port }, [port]);
}

function obey(order: FrameOrder, page: MessagePort): void {
  if (order.kind === "define") {
    const url = URL.createObjectURL(new Blob([order.script], { type: "text/javascript" }));
    kinds.set(order.name, { url, files: order.files });
  } else if (order.kind === "start") start(order.name, order.id, order.port);
  else if (order.kind === "ping") page.postMessage("pong");
  else {
    workers.get(order.id)?.terminate();
    workers.delete(order.id);
  }
}

// Another site could open this file without the sandbox, and would then run code in our origin.
if (origin === "null")
  addEventListener("message", ({ source, ports: [page] }) => {
    if (source !== parent || !page) return;
    page.onmessage = ({ data }) => obey(data, page);
    page.postMessage("ready");
  });
