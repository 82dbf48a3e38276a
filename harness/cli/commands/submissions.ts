import { openContest, requireRoot } from "../../contest/contest.ts";
import { namesAmong } from "../../contest/people/names.ts";
import { readRoster } from "../../contest/people/roster.ts";
import { InputError } from "../../errors.ts";
import { answerText } from "../../model/image/pixels.ts";
import type { AdminSubmission, SubmissionFilter } from "../../operations/organiser/submissions.ts";
import { submission, submissions } from "../../operations/organiser/submissions.ts";
import { argumentsText } from "../../present/failure-fields.ts";
import { submissionsTable } from "../../present/organiser-wording.ts";
import { decodeShowingBytes } from "../../text/bytes.ts";
import { meritPhrase } from "../../text/figures.ts";
import { fullName, type Names } from "../../text/names.ts";
import { plural } from "../../text/phrases.ts";
import { CHALLENGE, command, text } from "../command.ts";
import type { Remote } from "../remote.ts";
import { profilesOn } from "../remote-profiles.ts";
import { remoteFor, SERVER_OPTIONS } from "../server-option.ts";
import { formatOptions, printTables } from "../table-formats.ts";
import { printJson, printLines, warnAll } from "../terminal.ts";

function detailsOf(shown: AdminSubmission, names: Names): string[] {
  const { golfer, verdict, challenge, unit, language, flags, submitted, unranked, file, reason, failedCase } =
    shown;
  return [
    `${fullName(names, golfer)}: ${verdict} on ${challenge}, ${meritPhrase(shown, unit)} of ${language}${flags && ` ${flags}`}, at ${submitted}`,
    ...[file, unranked, reason].filter((line) => line !== undefined),
    ...(failedCase
      ? [
          `Fails a ${failedCase.origin} case: (${argumentsText(failedCase.input)}) expects ${answerText(failedCase.expected, Infinity)}`,
        ]
      : []),
    "",
    ...decodeShowingBytes(Buffer.from(shown.sourceBase64, "base64")).split("\n"),
  ];
}

async function ownSubmissions(
  remote: Remote,
  { challenge, id }: SubmissionFilter,
): Promise<AdminSubmission[]> {
  const [all, { waiting }] = await Promise.all([remote.ownSubmissions(), remote.ownMessages()]);
  if (waiting.length > 0) warnAll([`${plural(waiting.length, "more submission")} of yours, not judged yet.`]);
  const found = all.filter(
    (each) => each.challenge === (challenge ?? each.challenge) && each.id === (id ?? each.id),
  );
  if (id !== undefined && found.length === 0)
    throw new InputError(`You have no submission ${id}. Leave out --id to list yours.`);
  return found;
}

export default command(
  "submissions [challenge]",
  "List every submission, rejected ones too; with --server, your own",
  (parser) =>
    formatOptions(parser)
      .positional("challenge", { type: "string", describe: CHALLENGE })
      .options({
        golfer: text("Only this golfer's"),
        id: text("Show this one, with its source and its failing case"),
        ...SERVER_OPTIONS,
      })
      .conflicts("golfer", "server"),
  async (args) => {
    const { challenge, golfer, id } = args;
    const remote = await remoteFor(args);
    const local = async (contest = openContest(args.root)) =>
      id === undefined
        ? submissions(contest, { challenge, golfer })
        : [await submission(contest, { challenge, golfer, id })];
    const found = await (remote ? ownSubmissions(remote, args) : local());
    if (args.json) return printJson(found);
    const names = namesAmong(remote ? await profilesOn(remote) : readRoster(requireRoot(args.root)).profiles);
    if (id !== undefined) return printLines(found.flatMap((each) => detailsOf(each, names)));
    return printTables([submissionsTable(found)], args, "No submissions yet.", names);
  },
);
