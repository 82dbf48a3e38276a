import { openContest } from "../../contest/contest.ts";
import { removeCase } from "../../operations/organiser/cases.ts";
import { removedCaseSentence } from "../../present/organiser-wording.ts";
import { CHALLENGE, command, INPUT_OPTION, required } from "../command.ts";
import { printJson, printLines } from "../terminal.ts";

export default command(
  "remove-case <id>",
  "Remove a case from a challenge, and take back any refutation that it made",
  (parser) => parser.positional("id", required(CHALLENGE)).options({ input: INPUT_OPTION }),
  async ({ root, json, id, input }) => {
    const removed = await removeCase(openContest(root), id, input);
    return json ? printJson(removed) : printLines([removedCaseSentence(removed)]);
  },
);
