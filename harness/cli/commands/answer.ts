import { openContest } from "../../contest/contest.ts";
import { namesIn } from "../../contest/people/names.ts";
import { InputError } from "../../errors.ts";
import { answer } from "../../operations/organiser/messages.ts";
import { fullName } from "../../text/names.ts";
import { command, flag, required } from "../command.ts";
import { printJson, printLines } from "../terminal.ts";

export default command(
  "answer <number> <text>",
  "Answer a golfer's question",
  (parser) =>
    parser
      .positional("number", { type: "number", demandOption: true, describe: "As golf questions lists it" })
      .positional("text", required("The answer, in quotes"))
      .options({ everyone: flag("Announce the question and the answer too, without the golfer's name") }),
  async ({ root, json, number, text: reply, everyone }) => {
    if (Number.isNaN(number))
      throw new InputError("Give the question's number first. golf questions lists them.");
    const contest = openContest(root);
    const question = await answer(contest, number, reply, { everyone });
    if (json) return printJson(question);
    printLines([
      `Question ${question.id} is answered, for ${everyone ? "everyone" : fullName(namesIn(contest.root), question.golfer)}.`,
    ]);
  },
);
