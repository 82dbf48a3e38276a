import { unknownChallenge } from "../../challenge/challenge.ts";
import { type Contest, openContest } from "../../contest/contest.ts";
import { golferKey } from "../../contest/golfer.ts";
import { golferCalled, namesAmong } from "../../contest/people/names.ts";
import type { Roster } from "../../contest/people/roster.ts";
import { readRoster } from "../../contest/people/roster.ts";
import { rankLanguages } from "../../contest/ranking/languages.ts";
import { scoreboardOf } from "../../contest/ranking/scoreboard.ts";
import { BUILT_IN, findLanguage, languageNamed } from "../../languages/index.ts";
import { MEASURES } from "../../model/merit.ts";
import { challengeBoard, history } from "../../operations/board.ts";
import { boards, fullStandings, groupFilter, membership } from "../../operations/organiser/boards.ts";
import { languagesTable, standingsTable } from "../../present/standings-tables.ts";
import type { Table } from "../../present/table.ts";
import { fullName } from "../../text/names.ts";
import {
  filteredBoard,
  filteredStandings,
  historyTable,
  playedEntries,
  pointsOf,
  refutationTables,
  type ShownBoards,
  scoreboardTables,
  spreadsheetTable,
} from "../board-tables.ts";
import { command, flag, text } from "../command.ts";
import type { Remote } from "../remote.ts";
import { profilesOn } from "../remote-profiles.ts";
import { remoteFor, SERVER_OPTIONS } from "../server-option.ts";
import { formatOf, formatOptions, printTables } from "../table-formats.ts";
import { printJson, warnAll } from "../terminal.ts";

type Profiles = Roster["profiles"];

interface Wanted {
  id?: string;
  group?: string;
}

async function localBoards(contest: Contest, { id, group }: Wanted): Promise<ShownBoards> {
  const read = id === undefined ? await boards(contest, { group }) : await challengeBoard(contest, id);
  warnAll(read.notices);
  return "board" in read
    ? { challenges: { [id as string]: groupFilter(readRoster(contest.root).profiles, group)(read.board) } }
    : read;
}

async function remoteBoards(remote: Remote, { id, group }: Wanted, profiles: Profiles): Promise<ShownBoards> {
  const narrow = groupFilter(profiles, group);
  const { challenges } = await remote.scoreboard();
  const found = Object.entries(challenges).filter(([key]) => key === (id ?? key));
  if (id !== undefined && found.length === 0) throw unknownChallenge(id, Object.keys(challenges));
  return { challenges: Object.fromEntries(found.map(([key, board]) => [key, narrow(board)])) };
}

function languageId(source: Contest | Remote, name: string): string {
  if ("root" in source) return languageNamed(name, source.languages).id;
  // A server may have languages of its own.
  return findLanguage(name, BUILT_IN)?.id ?? name;
}

export default command(
  "board [id]",
  "Show the leaderboard",
  (parser) =>
    formatOptions(parser)
      .positional("id", { type: "string" })
      .options({
        lang: text("Rank within one language"),
        group: text("Rank within one group of golfers"),
        by: { choices: MEASURES, default: "bytes" as const, describe: "What to count" },
        standings: flag("Show only the standings, with names, groups and times"),
        languages: flag("Rank the languages instead"),
        golfer: text("Show this golfer's history instead"),
        ...SERVER_OPTIONS,
      })
      .conflicts({ golfer: ["group", "standings", "languages"], languages: ["standings", "lang"] }),
  async (args) => {
    const { id } = args;
    const source = (await remoteFor(args)) ?? openContest(args.root);
    const filter = { by: args.by, lang: args.lang && languageId(source, args.lang) };
    const profiles = "root" in source ? readRoster(source.root).profiles : await profilesOn(source);
    const names = namesAmong(profiles);
    const golfer = args.golfer && golferCalled(names, args.golfer);
    const printAll = (...tables: Table[]) => printTables(tables, args, "No entries yet.", names);
    const printRows = <Row>(rows: Row[], tableOf: (rows: Row[]) => Table) =>
      args.json ? printJson(rows) : printAll(tableOf(rows));
    if (golfer !== undefined) {
      const all = "root" in source ? history(source, golfer, id) : await source.history(golfer, id);
      const items = all.filter(({ language }) => language === (filter.lang ?? language));
      return printRows(items, (rows) => historyTable(fullName(names, golfer), rows, filter));
    }
    // A language's records are the whole contest's, so its entries keep their ranks.
    const wanted = args.languages ? { id } : args;
    const shown = await ("root" in source
      ? localBoards(source, wanted)
      : remoteBoards(source, wanted, profiles));
    if (args.languages) {
      const isMember = membership(profiles, args.group);
      return printRows(
        rankLanguages(playedEntries(shown, filter).map((entries) => entries.filter(isMember))),
        languagesTable,
      );
    }
    if (args.standings) {
      const profileFor = (name: string) => profiles.get(golferKey(name)) ?? {};
      return printRows(
        fullStandings(playedEntries(shown, filter), profileFor, pointsOf(filter)),
        standingsTable,
      );
    }
    if (args.json) {
      const filtered = Object.entries(shown.challenges).map(
        ([key, board]) => [key, filteredBoard(board, filter)] as const,
      );
      return printJson({ ...scoreboardOf(filtered), golfers: filteredStandings(shown, filter) });
    }
    if (formatOf(args) === "csv") return printAll(spreadsheetTable(shown, filter));
    const tables = scoreboardTables(shown, filter).slice(0, id === undefined ? undefined : 1);
    return printAll(...tables, ...refutationTables(shown, names));
  },
);
