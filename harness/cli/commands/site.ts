import { join } from "node:path";
import { openContest } from "../../contest/contest.ts";
import { writeSite } from "../../library/site.ts";
import { plural } from "../../text/phrases.ts";
import { shellWord } from "../../text/shell.ts";
import { visibleLine } from "../../text/visible.ts";
import { PATHS } from "../../web/paths.ts";
import { command, flag, required, text } from "../command.ts";
import { print, printJson, warnAll } from "../terminal.ts";

export default command(
  "site",
  "Write the leaderboard as static pages",
  (parser) =>
    parser.options({
      out: { ...required("The folder to write them in"), requiresArg: true },
      play: flag("Add the editor, with a judge that runs in the browser"),
      repository: text("The address of the repository on GitHub that takes entries as pull requests"),
      branch: text("Its default branch, if not main"),
    }),
  async ({ root, out, play, repository, branch, json }) => {
    const report = await writeSite(openContest(root), out, { play, repository, branch });
    warnAll(report.problems);
    if (json) return printJson(report);
    const { files, removed } = report;
    const cleared = removed ? `, and removed ${plural(removed, "stale one")}` : "";
    // A page that is opened as a file cannot fetch its cases.
    const next = play
      ? `Put ${out} on any static host, or try it with: python3 -m http.server --bind 127.0.0.1 -d ${shellWord(out)}`
      : `Open ${join(out, PATHS.home)}`;
    print(visibleLine(`Wrote ${plural(files, "file")}${cleared}. ${next}`));
  },
);
