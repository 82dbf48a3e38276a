import { auditLog } from "../../contest/audit.ts";
import { openContest } from "../../contest/contest.ts";
import { namesIn } from "../../contest/people/names.ts";
import { auditDetails } from "../../present/organiser-wording.ts";
import { timeCell } from "../../present/table.ts";
import { command } from "../command.ts";
import { formatOptions, printTables } from "../table-formats.ts";
import { printJson } from "../terminal.ts";

export default command("audit", "List what the organiser has done", formatOptions, async (args) => {
  const contest = openContest(args.root);
  const [entries, names] = [auditLog(contest), namesIn(contest.root)];
  if (args.json) return printJson(entries);
  const rows = entries.map((entry) => ({
    cells: [timeCell(entry.at), entry.by, entry.action, auditDetails(entry, names)],
  }));
  return printTables([{ columns: ["at", "by", "action", "details"], rows }], args, "Nothing yet.");
});
