import { statSync } from "node:fs";
import { relative, resolve, sep } from "node:path";
import type { Contest } from "../contest/contest.ts";
import { codeOf, InputError } from "../errors.ts";
import { repositoryAt } from "../web/repository.ts";
import { checkedAsync, contest, name, optionalBoolean, optionalKeys, optionalName } from "./arguments.ts";

export interface SiteReport {
  out: string;
  files: number;
  /** Files of an earlier export that are no longer wanted. */
  removed: number;
  problems: string[];
}

export interface SiteOptions {
  /** Adds the editor to each challenge's page, with a judge that runs in the browser. */
  play?: boolean;
  /** The address of the repository on GitHub that takes entries as pull requests. */
  repository?: string;
  /** Its default branch, if that is not `main`. */
  branch?: string;
}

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

/** Writes the public pages into the folder `out`. */
export const writeSite = checkedAsync(
  "writeSite",
  {
    contest,
    out: name,
    options: optionalKeys({ play: optionalBoolean, repository: optionalName, branch: optionalName }),
  },
  async (
    shown: Contest,
    out: string,
    { play, repository: address, branch }: SiteOptions = {},
  ): Promise<SiteReport> => {
    checkOut(shown.root, out);
    const repository = address === undefined ? undefined : repositoryAt(address, branch);
    const [{ loadSite }, { exportSite }] = await Promise.all([
      import("../web/site.ts"),
      import("../web/export.ts"),
    ]);
    const site = await loadSite(shown, { live: false, play, repository });
    const { files, removed } = await exportSite(site, resolve(out));
    return { out: resolve(out), files, removed, problems: site.problems() };
  },
);
