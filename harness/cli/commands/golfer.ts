import { openContest } from "../../contest/contest.ts";
import { InputError } from "../../errors.ts";
import { updateGolfer } from "../../operations/organiser/golfers.ts";
import { groupsIn } from "../../present/organiser-wording.ts";
import { command, flag, required } from "../command.ts";
import { printJson, printLines } from "../terminal.ts";

export default command(
  "golfer <golfer>",
  "Change a golfer's display name or groups, or ban them",
  (parser) =>
    parser
      .positional("golfer", required("The golfer's id, or the name that they chose"))
      .options({
        name: { type: "string", describe: 'The name to show; "" shows the id again' },
        groups: { type: "string", describe: 'Their groups, with commas between; "" for none' },
        ban: flag("Refuse their tokens, and take their entries out of the ranks"),
        unban: flag("Lift a ban"),
      })
      .conflicts("ban", "unban"),
  async (args) => {
    const change = {
      displayName: args.name,
      groups: args.groups === undefined ? undefined : groupsIn(args.groups),
      banned: args.unban ? false : args.ban,
    };
    if (Object.values(change).every((value) => value === undefined))
      throw new InputError("Say what to change: --name, --groups, --ban or --unban.");
    const entry = await updateGolfer(openContest(args.root), args.golfer, change);
    if (args.json) return printJson(entry);
    const { golfer, displayName, groups, banned } = entry;
    const membership = groups.length > 0 ? `is in ${groups.join(", ")}` : "is in no group";
    printLines([
      `${golfer} is shown as "${displayName ?? golfer}", ${membership}, and is ${banned ? "banned" : "not banned"}.`,
    ]);
  },
);
