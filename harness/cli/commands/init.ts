import { relative, resolve } from "node:path";
import { init } from "../../operations/init.ts";
import { shellWord } from "../../text/shell.ts";
import { visibleLine } from "../../text/visible.ts";
import { command, text } from "../command.ts";
import { print, printJson, warnAll } from "../terminal.ts";

export default command(
  "init [dir]",
  "Make a working contest",
  (parser) =>
    parser.positional("dir", { type: "string", describe: "Its folder, if not the working one" }).options({
      title: text("The contest's title"),
      with: {
        type: "string",
        array: true,
        describe: "Ids or tags of golf's own challenges to start with, or all",
      },
      harness: text("A tarball or git URL of golf for the workflows, in place of a copy of this one"),
    }),
  async (args) => {
    const report = await init(resolve(args.root ?? ".", args.dir ?? "."), args);
    warnAll(report.notices);
    if (args.json) return printJson(report);
    const way = relative(".", report.root);
    const lines = [
      ...new Set(
        report.created.map(
          (path) => `created  ${path.replace(/^((?:challenges|reference)\/[^/]+\/).*/, "$1")}`,
        ),
      ),
      ...report.kept.map((path) => `kept     ${path}`),
      `The contest is ready. Next: ${way && `cd ${shellWord(way)}, then `}golf list, or golf new <id> for a challenge of your own.`,
    ];
    print(lines.map(visibleLine).join("\n"));
  },
);
