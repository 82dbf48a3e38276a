import { openContest } from "../../contest/contest.ts";
import { announce, withdrawAnnouncement } from "../../operations/organiser/messages.ts";
import { command, text } from "../command.ts";
import { printJson, printLines, warnAll } from "../terminal.ts";

export default command(
  "announce [text]",
  "Put a message on every page of the live contest",
  (parser) =>
    parser
      .positional("text", { type: "string", describe: "The message, in quotes" })
      .options({
        challenge: text("The challenge that it is about; it is as secret as that is"),
        withdraw: {
          type: "number",
          requiresArg: true,
          describe: "Take back the announcement with this number",
        },
      })
      .conflicts("withdraw", ["text", "challenge"]),
  async ({ root, json, text: message, challenge, withdraw }) => {
    const contest = openContest(root);
    const made = withdraw === undefined ? await announce(contest, message ?? "", { challenge }) : undefined;
    const result = made ?? (await withdrawAnnouncement(contest, withdraw as number));
    warnAll(made?.notices);
    if (json) return printJson(result);
    printLines([`Announcement ${result.id} is ${made ? "made" : "withdrawn"}.`]);
  },
);
