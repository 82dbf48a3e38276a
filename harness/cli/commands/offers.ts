import { openContest } from "../../contest/contest.ts";
import { namesIn } from "../../contest/people/names.ts";
import type { Offer } from "../../contest/refutations/offers.ts";
import { InputError } from "../../errors.ts";
import { approveOffer, declineOffer, offers } from "../../operations/organiser/offers.ts";
import { choicesFor, OFFER_STATES, offerer, refuteSentence } from "../../present/refute-wording.ts";
import { timeCell } from "../../present/table.ts";
import type { Names } from "../../text/names.ts";
import { command, sandboxOption, text } from "../command.ts";
import { withProgress } from "../progress.ts";
import { printJson, printLines, warnAll } from "../terminal.ts";

const number = (describe: string) => ({ type: "number", describe, requiresArg: true }) as const;

function linesOf(offer: Offer, names: Names): string[] {
  const { id, at, challenge, input, state, detail } = offer;
  return [
    `${id}. ${offerer(offer, names)} on ${challenge}, ${timeCell(at)}: ${OFFER_STATES[state]}`,
    `  ${input}`,
    ...(state === "waiting" && detail ? [`  ${detail}`, `  ${choicesFor(offer)}`] : []),
  ];
}

export default command(
  "offers",
  "List the inputs that were offered or are disputed, or decide on one",
  (parser) =>
    parser
      .options({
        approve: number("Run the entries on the offer with this number"),
        decline: number("Turn down the offer with this number"),
        reason: text("Why it is declined, for the golfer"),
        sandbox: sandboxOption("required"),
      })
      .conflicts({ approve: "decline" })
      .implies({ reason: "decline" }),
  async ({ root, json, approve, decline, reason, sandbox }) => {
    const contest = openContest(root);
    const id = approve ?? decline;
    if (id === undefined) {
      const all = offers(contest);
      if (json) return printJson(all);
      const names = namesIn(contest.root);
      return printLines(all.length > 0 ? all.flatMap((each) => linesOf(each, names)) : ["No offers yet."]);
    }
    if (!Number.isInteger(id)) throw new InputError("An offer is named by its number. See golf offers.");
    const report = await (approve === undefined
      ? declineOffer(contest, id, reason)
      : withProgress("Running the entries", () => approveOffer(contest, id, { sandbox })));
    warnAll(report.notices);
    return json ? printJson(report) : printLines([refuteSentence(report)]);
  },
);
