import { openContest } from "../../contest/contest.ts";
import { command, text } from "../command.ts";
import { runUntilSignal, SERVICE_OPTIONS, serviceLog, slotsOf } from "../service.ts";
import { print, printJson } from "../terminal.ts";

export default command(
  "worker",
  "Judge for a server that was started with --queue",
  (parser) =>
    parser.options({ queue: { ...text("The server's Redis URL"), demandOption: true }, ...SERVICE_OPTIONS }),
  async (args) => {
    const { root } = openContest(args.root);
    const { sandbox, queue } = args;
    const slots = slotsOf(args);
    const { startWorker } = await import("../../server/judging/redis-worker.ts");
    const { label, ready, close } = await startWorker({ root, sandbox, queue, slots, log: serviceLog });
    const announce = () =>
      args.json ? printJson({ queue: label, slots }) : print(`Judging for ${label}, ${slots} at a time`);
    await Promise.all([runUntilSignal(close), ready.then(announce)]);
  },
);
