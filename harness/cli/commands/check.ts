import { openContest } from "../../contest/contest.ts";
import { check } from "../../operations/check.ts";
import { command, flag } from "../command.ts";
import { withJudgingProgress } from "../judging-progress.ts";
import { printReport } from "../report.ts";
import { remoteFor } from "../server-option.ts";
import { solutionOptions } from "../solution-options.ts";
import { EXIT, printJson, warnAll } from "../terminal.ts";

export default command(
  "check <id> <file>",
  "Judge a solution without recording it",
  (parser) =>
    solutionOptions(parser)
      .options({ watch: flag("Judge it again on every save"), time: flag("Time it against the reference") })
      .conflicts({ watch: ["time", "server"], time: "server" }),
  async (args) => {
    if (args.watch) return (await import("../watch-output.ts")).watchAndPrint(openContest(args.root), args);
    const remote = await remoteFor(args);
    const request = { ...args, challenge: args.id };
    const report = await withJudgingProgress((onProgress) =>
      remote ? remote.check(request) : check(openContest(args.root), { ...request, onProgress }),
    );
    warnAll(report.notices);
    if (args.json) printJson(report);
    else await printReport(report, args);
    return report.verdict === "pass" ? EXIT.fine : EXIT.failed;
  },
);
