import { KIND_NAMES } from "../../challenge/kinds/index.ts";
import { openContest } from "../../contest/contest.ts";
import { newChallenge } from "../../operations/new.ts";
import { BINARY_RESULTS } from "../../scaffold/binary-starters.ts";
import { STARTER_HOOKS } from "../../scaffold/starter-hooks.ts";
import { CHALLENGE, command, required, text } from "../command.ts";
import { draftNote, withDraft } from "../draft-note.ts";
import { printJson, printLines } from "../terminal.ts";

export default command(
  "new <id>",
  "Make a working challenge, to edit into your own",
  (parser) =>
    parser.positional("id", required(CHALLENGE)).options({
      title: text("Its title"),
      lang: text("The language of its reference and generator (default: TypeScript)"),
      returns: {
        choices: BINARY_RESULTS,
        requiresArg: true,
        describe: "A result that is not text or a number",
      },
      kind: { choices: KIND_NAMES, requiresArg: true, describe: "A special way of running a solution" },
      hook: {
        choices: STARTER_HOOKS,
        requiresArg: true,
        describe: "Judge altered sources too, or rank by a score",
      },
    }),
  async (args) => {
    const contest = openContest(args.root);
    const made = withDraft(contest, await newChallenge(contest, args.id, args));
    if (args.json) return printJson(made);
    printLines([
      ...made.files.map((path) => `created  ${path}`),
      `It holds a sample task. Edit it into yours, then run golf verify ${made.id} --update.`,
      ...draftNote(made),
    ]);
  },
);
