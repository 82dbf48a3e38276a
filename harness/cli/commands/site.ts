import { statSync } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import { openContest } from "../../contest/contest.ts";
import { codeOf, InputError } from "../../errors.ts";
import { plural } from "../../text/phrases.ts";
import { visibleLine } from "../../text/visible.ts";
import { exportSite } from "../../web/export.ts";
import { PATHS } from "../../web/paths.ts";
import { loadSite } from "../../web/site.ts";
import { command, required } from "../command.ts";
import { print, printJson, warnAll } from "../terminal.ts";

const CONTEST_FOLDERS = ["", "challenges", "solutions", "reference"];

function isFolderOrAbsent(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch (error) {
    return codeOf(error) === "ENOENT";
  }
}

function checkOut(root: string, out: string): void {
  if (CONTEST_FOLDERS.includes(relative(root, resolve(out)).split(sep)[0] ?? ""))
    throw new InputError(`--out "${out}" would mix pages with the contest's own files. Try --out site.`);
  if (!isFolderOrAbsent(out)) throw new InputError(`${out}: this cannot be a folder. Choose another --out.`);
}

export default command(
  "site",
  "Write the leaderboard as static pages",
  (parser) => parser.options({ out: { ...required("The folder to write them in"), requiresArg: true } }),
  async ({ root, out, json }) => {
    const contest = openContest(root);
    checkOut(contest.root, out);
    const site = await loadSite(contest, { live: false });
    const { files, removed } = await exportSite(site, resolve(out));
    const problems = site.problems();
    warnAll(problems);
    if (json) return printJson({ out: resolve(out), files, removed, problems });
    const cleared = removed ? `, and removed ${plural(removed, "stale one")}` : "";
    print(visibleLine(`Wrote ${plural(files, "file")}${cleared}. Open ${join(out, PATHS.home)}`));
  },
);
