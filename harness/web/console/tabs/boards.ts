import type { Entry } from "../../../contest/ranking/rank.ts";
import type { Scale } from "../../../model/merit.ts";
import type { Boards } from "../../../operations/organiser/boards.ts";
import { figureText, scalePhrase } from "../../../text/figures.ts";
import { grouped } from "../../../text/phrases.ts";
import { type Content, html } from "../../html.ts";
import { button, label, localTime, section, table } from "../marks.ts";
import { golferName, nameOf } from "../names.ts";
import { read } from "../requests.ts";
import type { Search, Tab } from "./tab.ts";

const NO_ENTRIES = "No entries.";

const placed = (rank: number, name: Content) => html`<span class="rank">${rank}</span> ${name}`;

function groupLinks(groups: string[], current: string) {
  const link = (group: string) =>
    html`<a class="button small ${group === current && "primary"}" href="#boards/${encodeURIComponent(group)}">${group || "Everyone"}</a>`;
  return (
    groups.length > 0 &&
    html`<nav class="console-buttons" aria-label="Group">${["", ...groups].map(link)}</nav>`
  );
}

const standings = (boards: Boards, search: Search) =>
  table(
    ["Golfer", "Groups", "Solved>", "Points>"],
    boards.standings.filter(({ golfer, displayName }) => search(golfer, displayName)),
    (each) => [
      placed(each.rank, golferName(each.golfer)),
      each.groups.map((group) => label(group)),
      each.solved,
      grouped(each.points),
    ],
    NO_ENTRIES,
  );

const languages = (boards: Boards) =>
  table(
    ["Language", "Solved>", "Points>"],
    boards.languages,
    ({ rank, language, solved, points }) => [placed(rank, html`<b>${language}</b>`), solved, grouped(points)],
    NO_ENTRIES,
  );

const entries = (rows: Entry[], { best }: Scale) =>
  table(
    ["Golfer", "Language", "Sent", ...(best ? ["Score>"] : []), "Bytes>", "Points>"],
    rows,
    ({ rank, golfer, language, submitted, score, bytes, points }) => [
      placed(rank, golferName(golfer)),
      language,
      localTime(submitted),
      ...(best ? [score !== undefined && figureText(score)] : []),
      bytes,
      grouped(points),
    ],
    NO_ENTRIES,
  );

export const boardsTab: Tab = {
  title: "Boards",
  searchHint: "Search by golfer, challenge or language",
  async load(group) {
    const boards = await read("boards", group ? { group } : {});
    return ({ overview: { frozen } }, search) => [
      frozen &&
        html`<p class="notice">These are the true boards. The public’s are frozen as of ${localTime(frozen)}.</p>`,
      groupLinks(boards.groups, group),
      html`<div class="columns">${section("Standings", standings(boards, search), button("Download as CSV", "downloadStandings", group))}${section("Languages", languages(boards))}</div>`,
      ...Object.entries(boards.challenges).map(([id, board]) => {
        const { title, entries: all } = board;
        const found = all.filter(({ golfer, language }) => search(id, title, nameOf(golfer), language));
        const mark = [
          boards.drafts.includes(id) && label("draft", "warn"),
          board.best && label(scalePhrase(board)),
        ];
        return (found.length > 0 || search(id, title)) && section(title, entries(found, board), mark);
      }),
    ];
  },
};
