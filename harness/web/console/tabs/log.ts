import { auditDetails } from "../../../present/organiser-wording.ts";
import { html } from "../../html.ts";
import { localTime, section, table, userText } from "../marks.ts";
import { read } from "../requests.ts";
import type { Tab } from "./tab.ts";

export const logTab: Tab = {
  title: "Log",
  searchHint: "Search the log",
  async load() {
    const newestFirst = (await read("audit")).reverse();
    return ({ overview }, search) => [
      section(
        "Audit log",
        table(
          ["Action", "At", "By", "Details"],
          newestFirst.filter((entry) => search(entry.action, entry.by, auditDetails(entry, overview.names))),
          (entry) => [
            html`<b>${entry.action}</b>`,
            localTime(entry.at),
            entry.by,
            userText(auditDetails(entry, overview.names)),
          ],
          newestFirst.length > 0 ? "Nothing matches the search." : "You have changed nothing yet.",
        ),
      ),
    ];
  },
};
