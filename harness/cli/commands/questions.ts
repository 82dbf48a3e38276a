import { openContest, requireRoot } from "../../contest/contest.ts";
import type { Question } from "../../contest/messages/questions.ts";
import { namesIn } from "../../contest/people/names.ts";
import { questions } from "../../operations/organiser/messages.ts";
import { timeCell } from "../../present/table.ts";
import { fullName, type Names } from "../../text/names.ts";
import { command } from "../command.ts";
import { remoteFor, SERVER_OPTIONS } from "../server-option.ts";
import { printJson, printLines } from "../terminal.ts";

const indented = (mark: string, text: string) => text.split("\n").map((line) => `  ${mark} ${line}`);

const linesOf = ({ id, at, golfer, challenge, text, answer }: Question, names: Names) => [
  `${id}. ${fullName(names, golfer)}${challenge ? ` on ${challenge}` : ""}, ${timeCell(at)}${answer ? "" : ", not answered"}`,
  ...indented("Q", text),
  ...(answer ? indented("A", answer.text) : []),
];

export default command(
  "questions",
  "List golfers' questions and their answers; with --server, your own",
  (parser) => parser.options(SERVER_OPTIONS),
  async (args) => {
    const remote = await remoteFor(args);
    const all = remote ? (await remote.ownMessages()).questions : questions(openContest(args.root));
    if (args.json) return printJson(all);
    const names = remote ? {} : namesIn(requireRoot(args.root));
    printLines(all.length > 0 ? all.flatMap((each) => linesOf(each, names)) : ["No questions yet."]);
  },
);
