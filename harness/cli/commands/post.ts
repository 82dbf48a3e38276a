import { openContest } from "../../contest/contest.ts";
import { post } from "../../operations/post.ts";
import { CHALLENGE, command, required, text } from "../command.ts";
import { print, printJson } from "../terminal.ts";

export default command(
  "post <id>",
  "Write a golfer's answer in Stack Exchange's Markdown",
  (parser) =>
    parser.positional("id", required(CHALLENGE)).options({
      golfer: { ...text("Whose answer"), demandOption: true },
      lang: text("One language, in place of all the golfer's"),
    }),
  async (args) => {
    const posts = post(openContest(args.root), args.id, args.golfer, args.lang);
    if (args.json) printJson(posts);
    else print(posts.map(({ markdown }) => markdown).join("\n\n"));
  },
);
