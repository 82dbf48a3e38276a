import { resolve } from "node:path";
import { openContest } from "../../contest/contest.ts";
import { InputError } from "../../errors.ts";
import { LATER } from "../../model/period.ts";
import { DEFAULT_HOST, DEFAULT_PORT } from "../../server/settings.ts";
import { command, flag, text } from "../command.ts";
import { runService, SERVICE_OPTIONS, serviceLog, slotsOf, wholeOption } from "../service.ts";
import { printJson, printLines } from "../terminal.ts";

export default command(
  "serve",
  "Run a live contest: the pages, an editor and an API",
  (parser) =>
    parser.options({
      port: { type: "number", requiresArg: true, default: DEFAULT_PORT, describe: "0 takes any free one" },
      host: { ...text("The address to listen on; 0.0.0.0 is all of them"), default: DEFAULT_HOST },
      "public-url": text("Where browsers reach it, if it is in a container or behind a proxy"),
      init: {
        type: "string",
        describe:
          "Make a contest that is not open yet, if the folder is empty. It takes ids as golf init --with does",
      },
      "join-code": text("What golfers join with; by default one is made and kept"),
      queue: text("A Redis URL, to leave the judging to golf worker"),
      proxy: flag("Take each client's address from a proxy's X-Forwarded-For"),
      ...SERVICE_OPTIONS,
    }),
  async (args) => {
    const { host, sandbox, joinCode, publicUrl, proxy } = args;
    if (joinCode?.trim() === "") throw new InputError("--join-code is empty. Give one, or leave it out.");
    if (host === "") throw new InputError("--host is empty. Give an address, or leave it out.");
    const [port, slots] = [wholeOption("port", args.port, 0, 65535), slotsOf(args)];
    const root = args.init === undefined ? args.root : resolve(args.root ?? ".");
    if (root !== undefined && args.init !== undefined) {
      const { initToServe } = await import("../../operations/init-to-serve.ts");
      if (await initToServe(root, args.init)) serviceLog(`Made a new contest in ${root}.`);
    }
    const { startServer } = await import("../../server/serve.ts");
    const settings = { host, port, sandbox, slots, joinCode, publicUrl, proxy, log: serviceLog };
    await runService(args, async (queue) => {
      const contest = openContest(root);
      const { close, ...server } = await startServer(contest, { ...settings, queue });
      if (args.json) printJson(server);
      else
        printLines([
          `Serving at ${server.url}`,
          `Join code: ${server.joinCode}`,
          `Console, for you alone: ${server.consoleUrl}`,
          ...server.addresses.map((address) => `Others can open ${address}`),
          ...(contest.opens === LATER
            ? [
                "Golfers can join, and see no challenge until you open the contest: in the console, or with golf open.",
              ]
            : []),
        ]);
      return close;
    });
  },
);
