import { openContest } from "../../contest/contest.ts";
import { disqualify } from "../../operations/disqualify.ts";
import { visibleLine } from "../../text/visible.ts";
import { command, flag, required, text } from "../command.ts";
import { print, printJson } from "../terminal.ts";

export default command(
  "disqualify <file>",
  "Rule a submission out, on the record",
  (parser) =>
    parser
      .positional("file", required("A file under solutions/"))
      .options({ reason: text("Shown on the board"), undo: flag("Lift the ruling") })
      .conflicts("reason", "undo"),
  async (args) => {
    const ruling = await disqualify(
      openContest(args.root),
      args.file,
      args.undo ? null : (args.reason ?? ""),
    );
    if (args.json) return printJson(ruling);
    print(
      visibleLine(
        `${ruling.file} is ${ruling.reason === null ? "back in play" : `disqualified: ${ruling.reason}`}`,
      ),
    );
  },
);
