import { openContest } from "../../contest/contest.ts";
import { InputError } from "../../errors.ts";
import { command, text } from "../command.ts";
import { runService, SERVICE_OPTIONS, serviceLog, slotsOf } from "../service.ts";
import { print, printJson, warn } from "../terminal.ts";

export default command(
  "worker",
  "Judge for a server that was started with --queue",
  (parser) => parser.options({ queue: text("The server's Redis URL"), ...SERVICE_OPTIONS }),
  async (args) => {
    if (args.queue === undefined && args.queueFile === undefined)
      throw new InputError("Name the server's Redis, with --queue URL or --queue-file FILE.");
    const { root } = openContest(args.root);
    const { sandbox } = args;
    const slots = slotsOf(args);
    const { startWorker } = await import("../../server/judging/redis-worker.ts");
    await runService(args, async (queue) => {
      if (queue === undefined) {
        warn(`Waiting for ${args.queueFile}.`);
        return async () => {};
      }
      const { label, ready, close } = await startWorker({ root, sandbox, queue, slots, log: serviceLog });
      const announce = () =>
        args.json ? printJson({ queue: label, slots }) : print(`Judging for ${label}, ${slots} at a time`);
      // The worker logs why it cannot connect.
      ready.then(announce, () => {});
      return close;
    });
  },
);
