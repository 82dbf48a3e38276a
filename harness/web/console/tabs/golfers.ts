import type { RosterEntry } from "../../../operations/organiser/golfers.ts";
import { plural } from "../../../text/phrases.ts";
import { html } from "../../html.ts";
import { button, buttons, label, section, table } from "../marks.ts";
import { golferName } from "../names.ts";
import { read } from "../requests.ts";
import type { Tab } from "./tab.ts";

function cellsOf(entry: RosterEntry) {
  const { golfer, groups, tokens, banned, unranked } = entry;
  return [
    html`${golferName(golfer)} ${banned && label("banned", "bad")}${unranked && label("unranked")}`,
    groups.map((group) => label(group)),
    tokens.length,
    buttons(
      button("Edit", "editGolfer", entry),
      button("Tokens", "tokens", entry),
      banned ? button("Lift the ban", "unban", golfer) : button("Ban", "ban", golfer),
    ),
  ];
}

export const golfersTab: Tab = {
  title: "Golfers",
  searchHint: "Search by name or group",
  async load() {
    const roster = await read("roster");
    return (_, search) => {
      const found = roster.filter(({ golfer, displayName, groups }) =>
        search(golfer, displayName, ...groups),
      );
      const ifEmpty = roster.length > 0 ? "Nobody matches the search." : "Nobody has joined yet.";
      const rows = table(["Golfer", "Groups", "Tokens>", ""], found, cellsOf, ifEmpty);
      return [section(plural(found.length, "golfer"), rows, button("Add a golfer", "addGolfer", undefined))];
    };
  },
};
