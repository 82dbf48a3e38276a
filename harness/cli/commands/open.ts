import { openContest } from "../../contest/contest.ts";
import { hasOpened, LATER } from "../../model/period.ts";
import { setOpening } from "../../operations/organiser/schedule.ts";
import { command, flag, text } from "../command.ts";
import { printJson, printLines, warnAll } from "../terminal.ts";

function sentenceFor(opens: string | null): string {
  if (opens === null || hasOpened({ opens })) return "The contest is open.";
  return opens === LATER ? "The contest waits for golf open." : `The contest opens at ${opens}.`;
}

export default command(
  "open",
  "Open the contest now, or move its opening",
  (parser) =>
    parser
      .options({
        now: flag("Open now, which is the default"),
        at: text("A time with its zone, such as 2027-01-31T18:00Z; or later, to wait for you"),
      })
      .conflicts({ now: "at" }),
  async ({ root, json, at }) => {
    const result = await setOpening(openContest(root), at);
    warnAll(result.notices);
    return json ? printJson(result) : printLines([sentenceFor(result.opens)]);
  },
);
