import { openContest } from "../../contest/contest.ts";
import { namesIn } from "../../contest/people/names.ts";
import { dropSubmission } from "../../operations/organiser/drop.ts";
import { fullName } from "../../text/names.ts";
import { command, required, text } from "../command.ts";
import { printJson, printLines } from "../terminal.ts";

export default command(
  "drop <submission>",
  "End a held submission that cannot be judged; it is kept among the rejected",
  (parser) =>
    parser
      .positional("submission", required("Its id, as golf status shows it"))
      .options({ reason: { ...text("Why, for the golfer"), demandOption: true } }),
  async ({ root, json, submission, reason }) => {
    const contest = openContest(root);
    const dropped = await dropSubmission(contest, submission, reason);
    const { golfer, language, challenge } = dropped;
    if (json) return printJson(dropped);
    printLines([
      `Dropped ${fullName(namesIn(contest.root), golfer)}'s ${language} submission for ${challenge}. It is kept among the rejected.`,
    ]);
  },
);
