import { requireRoot } from "../../contest/contest.ts";
import { InputError } from "../../errors.ts";
import { backup } from "../../operations/backup/backup.ts";
import { plural } from "../../text/phrases.ts";
import { command, flag, required } from "../command.ts";
import { printJson, printLines, warnAll } from "../terminal.ts";

export default command(
  "backup <file>",
  "Copy the whole contest to a gzipped tar, even while a server runs",
  (parser) =>
    parser
      .positional("file", required("Where to write it, outside the contest"))
      .options({ force: flag("Replace the file if it exists") }),
  async ({ root, json, file, force }) => {
    if (file === "" || file === "-") throw new InputError("Name a file to write, such as ../contest.tgz.");
    // So that an interrupted backup gives up its locks, and leaves no part behind.
    const stopping = new AbortController();
    for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(name, () => stopping.abort());
    const report = await backup(requireRoot(root), file, { force, signal: stopping.signal });
    warnAll(report.notices);
    if (json) return printJson(report);
    printLines([
      `Wrote ${file}, ${plural(report.bytes, "byte")}. It holds the contest's secrets, so keep it private.`,
    ]);
  },
);
