import { DEFAULT_HOST } from "../../server/settings.ts";
import { command, text } from "../command.ts";
import { runUntilSignal, wholeOption } from "../service.ts";
import { printJson, printLines } from "../terminal.ts";

export default command(
  "redis",
  "Run a Redis for a server and its workers, with a password of its own",
  (parser) =>
    parser.options({
      "queue-file": { ...text("Where to keep its URL while it runs"), demandOption: true },
      host: { ...text("The name or address at which they reach it"), default: DEFAULT_HOST },
      port: { type: "number", requiresArg: true, default: 6379, describe: "The port to listen on" },
    }),
  async ({ json, host, port, queueFile }) => {
    const { startOwnRedis } = await import("../../server/judging/own-redis.ts");
    const redis = await startOwnRedis({ host, port: wholeOption("port", port, 1, 65535), queueFile });
    const running = runUntilSignal(redis.close);
    if (json) printJson({ queue: redis.label });
    else printLines([`Redis is at ${redis.label}. Its password is in ${queueFile}.`]);
    await Promise.all([running, redis.ended]);
  },
);
