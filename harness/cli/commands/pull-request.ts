import { openContest } from "../../contest/contest.ts";
import { InputError } from "../../errors.ts";
import {
  checkPullRequest,
  type PullRequestReport,
  type ReviewedFile,
} from "../../operations/pull-requests/check.ts";
import { GitHub } from "../../operations/pull-requests/github.ts";
import { languagesOfSite, languagesToJudge } from "../../operations/pull-requests/languages.ts";
import { readMerges, unsettledMerges } from "../../operations/pull-requests/merges.ts";
import { nextMoment } from "../../operations/pull-requests/next-moment.ts";
import type { Problem } from "../../operations/pull-requests/rules.ts";
import { type Settlement, settlePullRequests } from "../../operations/pull-requests/settle.ts";
import { meritPhrase } from "../../text/figures.ts";
import { plural } from "../../text/phrases.ts";
import { visibleLine } from "../../text/visible.ts";
import { command, flag, sandboxOption, text } from "../command.ts";
import { EXIT, print, printJson, warn, warnAll } from "../terminal.ts";

// Each starts with our own word, since Actions obeys a line of a log that starts with "::".
const judgedLine = ({ file, verdict, language, submitted, ...merit }: ReviewedFile) =>
  `judged     ${file}: ${verdict}, ${language}, ${meritPhrase(merit)}, at ${submitted}`;
const problemLine = ({ file, message }: Problem) => `refused    ${file}: ${message}`;

function checkLines({ accepted, submissions, withdrawn, problems }: PullRequestReport): string[] {
  return [
    ...submissions.map(judgedLine),
    ...withdrawn.map((file) => `withdrawn  ${file}`),
    ...problems.map(problemLine),
    accepted ? "Accepted." : "Not accepted.",
  ];
}

function settleLines({ merges, score }: Settlement): string[] {
  return [
    ...merges.flatMap(({ number, author, submissions, problems, undone }) => [
      `Pull request ${number}, by ${author}:`,
      ...submissions.map(judgedLine),
      ...problems.map(problemLine),
      ...undone.map((file) => `undone     ${file}`),
    ]),
    `Settled ${plural(merges.length, "pull request")}; scoreboard.json ${score.changed ? "updated" : "is up to date"}.`,
  ];
}

export default command(
  "pull-request <step>",
  "Judge an entry made by pull request, or record merged ones",
  (parser) =>
    parser
      .positional("step", {
        choices: ["check", "settle", "time", "merges", "languages", "next"] as const,
        demandOption: true,
        describe:
          "check judges one; settle records merged ones; time and merges ask GitHub for their input; languages lists what they will run; next gives the next opening or close",
      })
      .options({
        head: text("check, time, languages: the pull request's last commit"),
        author: text("check: its author's name"),
        at: text("check: when the host first saw that commit, if not now"),
        opened: text("time: when the pull request was opened"),
        merges: text("settle, languages: a file that holds the output of merges"),
        site: flag("languages: list what golf site will run"),
        after: text("next: the time to look from, if not now"),
        sandbox: sandboxOption("required"),
      }),
  async (args) => {
    const given = (option: "head" | "author" | "opened" | "merges") => {
      const value = args[option];
      if (!value) throw new InputError(`golf pull-request ${args.step} needs --${option}. Add it.`);
      return value;
    };
    const show = (report: object, lines: string[]) =>
      args.json ? printJson(report) : print(lines.map(visibleLine).join("\n"));
    const contest = openContest(args.root, { readOnly: ["check", "languages", "next"].includes(args.step) });
    switch (args.step) {
      case "time": {
        const seen = await new GitHub(process.env).firstSeen(given("head"), given("opened"));
        const at = seen ?? new Date().toISOString();
        return show({ at }, [at]);
      }
      case "merges":
        return printJson(await unsettledMerges(contest, new GitHub(process.env), warn));
      case "languages": {
        const work = () => (args.merges ? { merges: readMerges(args.merges) } : { head: given("head") });
        const languages = await (args.site ? languagesOfSite(contest) : languagesToJudge(contest, work()));
        return show({ languages }, languages);
      }
      case "next": {
        const at = await nextMoment(contest, args.after ?? new Date().toISOString());
        return show({ at }, at ? [at] : []);
      }
      case "check": {
        const report = await checkPullRequest(contest, {
          ...args,
          head: given("head"),
          author: given("author"),
        });
        warnAll(report.notices);
        show(report, checkLines(report));
        return report.accepted ? EXIT.fine : EXIT.failed;
      }
      case "settle": {
        const report = await settlePullRequests(contest, readMerges(given("merges")), args);
        warnAll(report.score.notices);
        show(report, settleLines(report));
        for (const { message } of report.score.faults) warn(`golf: ${message}`, "red");
        return report.score.faults.length ? EXIT.ourFault : EXIT.fine;
      }
    }
  },
);
