import type { Summary } from "../../challenge/describe.ts";
import { tagsAmong, withTags, wordsIn } from "../../challenge/tags.ts";
import { openContest } from "../../contest/contest.ts";
import { list } from "../../operations/challenges.ts";
import { clip } from "../../text/phrases.ts";
import { didYouMean } from "../../text/suggest.ts";
import { command } from "../command.ts";
import { remoteFor, SERVER_OPTIONS } from "../server-option.ts";
import { tableText } from "../table.ts";
import { print, printJson, warnAll } from "../terminal.ts";

function noneTagged(all: readonly Summary[], typed: readonly string[]): string {
  const known = tagsAmong(all);
  const unknown = wordsIn(typed).find((tag) => withTags(all, [tag]).length === 0);
  if (unknown === undefined) return "No challenge has all of those tags. Leave one out.";
  const inUse = known.length > 0 ? ` The tags are: ${known.join(", ")}.` : ' Add "tags" to a challenge.json.';
  return `No challenge has the tag "${clip(unknown, 40)}".${didYouMean(unknown, known) || inUse}`;
}

export default command(
  "list",
  "List the challenges",
  (parser) =>
    parser.options({
      tag: {
        type: "string",
        array: true,
        requiresArg: true,
        describe: "Only those that have all of these tags",
      },
      server: SERVER_OPTIONS.server,
    }),
  async (args) => {
    const all = await ((await remoteFor(args))?.list() ?? list(openContest(args.root)));
    const challenges = withTags(all, args.tag);
    if (challenges.length === 0 && all.length > 0) warnAll([noneTagged(all, args.tag ?? [])]);
    if (args.json) return printJson(challenges);
    if (all.length === 0) return print("No challenges yet.");
    const rows = challenges.map(({ id, title, par, best, signatures, tags }) => ({
      cells: [
        id,
        title,
        best ? "scored" : par,
        signatures.length > 1 ? `${signatures.length} functions` : signatures.join(),
        tags.join(", "),
      ],
    }));
    if (rows.length > 0)
      print(await tableText({ columns: ["id", "title", "par>", "signature", "tags"], rows }));
  },
);
