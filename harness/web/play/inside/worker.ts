// How every worker in the frame starts.
import { messageOf } from "../../../errors.ts";
import type { Greeting, WorkerFiles } from "../messages.ts";
import { keepOnlyBuiltIns } from "./globals.ts";

export type Send<Message> = (message: Message) => void;

/** Gives the function that takes the page's messages. What it adds to `shared` is among the files of later workers. */
type Start<Incoming, Outgoing> = (
  files: WorkerFiles,
  shared: WorkerFiles,
  send: Send<Outgoing>,
) => Promise<(message: Incoming) => unknown>;

/** Messages are taken one at a time, each once the last has been dealt with. */
export function runWorker<Incoming, Outgoing>(start: Start<Incoming, Outgoing>): void {
  async function begin({ files, port }: { files: WorkerFiles; port: MessagePort }): Promise<void> {
    // Bound now, since a solution could replace the method.
    const send: Send<Outgoing | Greeting> = port.postMessage.bind(port);
    try {
      const shared = {};
      const take = await start(files, shared, send);
      postMessage(shared);
      let turn: unknown;
      port.onmessage = ({ data }) => {
        const earlier = turn;
        turn = (async () => {
          await earlier;
          await take(data);
        })();
      };
      keepOnlyBuiltIns();
      send({ isReady: true });
    } catch (error) {
      send({ isReady: false, cause: messageOf(error) });
    }
  }
  addEventListener("message", ({ data }) => begin(data), { once: true });
}
