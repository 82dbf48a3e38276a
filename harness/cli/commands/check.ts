import { openContest } from "../../contest/contest.ts";
import { InputError } from "../../errors.ts";
import type { TriedReport } from "../../judge/tried.ts";
import { check } from "../../operations/check.ts";
import { command, flag, text } from "../command.ts";
import { withJudgingProgress } from "../judging-progress.ts";
import { printReport } from "../report.ts";
import { remoteFor } from "../server-option.ts";
import { solutionOptions } from "../solution-options.ts";
import { EXIT, print, printJson, warnAll } from "../terminal.ts";

export default command(
  "check <id> [file]",
  "Judge a solution without recording it",
  (parser) =>
    solutionOptions(parser)
      .options({
        all: flag("Judge every answer under a folder: golf check --all FOLDER"),
        watch: flag("Judge it again on every save"),
        time: flag("Time it against the reference"),
        try: text("Run it on this input too: a JSON list of arguments, such as '[2,3]'"),
      })
      .conflicts({
        watch: ["time", "server", "try"],
        time: ["server", "try"],
        all: ["watch", "time", "try", "server", "lang"],
      }),
  async (args) => {
    if (args.all) {
      if (args.file !== undefined)
        throw new InputError("--all takes one folder, and no challenge. Leave one out.");
      const { checkAllAndPrint } = await import("../check-all-output.ts");
      return checkAllAndPrint(openContest(args.root), { ...args, folder: args.id });
    }
    if (args.file === undefined) throw new InputError("An argument is missing. See golf check --help.");
    if (args.watch) return (await import("../watch-output.ts")).watchAndPrint(openContest(args.root), args);
    const remote = await remoteFor(args);
    const request = { ...args, challenge: args.id, tryInput: args.try };
    const report: TriedReport = await withJudgingProgress(async (listeners) => {
      if (remote) return remote.check(request);
      const [contest, local] = [openContest(args.root), { ...request, ...listeners }];
      if (args.try === undefined) return check(contest, local);
      return (await import("../../operations/try-input.ts")).checkAndTry(contest, local, args.try);
    });
    if (args.try !== undefined && !report.tried) report.notices.push("It was not run on your input.");
    warnAll(report.notices);
    if (args.json) printJson(report);
    else await printReport(report, args);
    if (report.tried && !args.json) print((await import("../tried-report.ts")).triedText(report.tried));
    return report.verdict === "pass" ? EXIT.fine : EXIT.failed;
  },
);
