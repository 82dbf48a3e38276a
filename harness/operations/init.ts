import { lstatSync, mkdirSync, rmSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { challengeIds } from "../challenge/challenge.ts";
import { openContest } from "../contest/contest.ts";
import { publish, withBoardLock } from "../contest/publish.ts";
import { InputError } from "../errors.ts";
import { writeAtomic } from "../files/atomic.ts";
import { contestFiles } from "../scaffold/contest-files.ts";
import type { Files } from "../scaffold/files.ts";
import { attributeNotices } from "../scaffold/git-attributes.ts";
import { schemaFiles } from "../scaffold/schemas.ts";
import { shippedFiles, shippedIds } from "../scaffold/shipped-challenges.ts";
import { STARTER_ID } from "../scaffold/starter.ts";
import { newChallenge } from "./new.ts";

export interface InitOptions {
  title?: string;
  /** Where the workflows get golf: a tarball, its URL or a git URL. By default, a copy of the running package. */
  harness?: string;
  /** Ids or tags of challenges that come with golf, or `all`, to copy in place of the sample. */
  with?: readonly string[];
}

export interface InitReport {
  root: string;
  created: string[];
  /** Files that were there already, and were left as they are. */
  kept: string[];
  notices: string[];
}

const isPresent = (path: string) => lstatSync(path, { throwIfNoEntry: false }) !== undefined;

/** The outermost part of a path that does not exist yet. A file in a folder's place is refused. */
function firstMissing(path: string): string | undefined {
  const parent = dirname(path);
  if (parent === path) return undefined;
  const above = firstMissing(parent);
  if (above) return above;
  if (!statSync(parent, { throwIfNoEntry: false })?.isDirectory())
    throw new InputError(`${parent}: this is not a folder. Move it away, or name another place.`);
  return isPresent(path) ? undefined : path;
}

/** Makes a working contest. It overwrites nothing, and on failure takes back what it made. */
export async function init(folder = ".", options: InitOptions = {}): Promise<InitReport> {
  const root = resolve(folder);
  const wanted = options.with ? shippedIds(options.with) : [];
  const hasOwn = (id: string) =>
    ["challenges", "reference"].some((parent) => isPresent(join(root, parent, id)));
  const copied = wanted.filter((id) => !hasOwn(id));
  const files: Files = {
    ...(await contestFiles(options.title || basename(root) || "Code golf", options.harness)),
    ...(await schemaFiles()),
    ...Object.fromEntries(copied.flatMap((id) => Object.entries(shippedFiles(id)))),
  };
  const paths = [...Object.keys(files), "scoreboard.json"];
  const starter = ["challenges", "reference"].map((parent) => `${parent}/${STARTER_ID}`);
  const ours = [...paths, ...starter, ".golf"].flatMap((path) => firstMissing(join(root, path)) ?? []);
  const kept = paths.filter((path) => isPresent(join(root, path)));
  const created = paths.filter((path) => !kept.includes(path));
  try {
    for (const [path, content] of Object.entries(files))
      if (created.includes(path)) writeAtomic(join(root, path), content);
    mkdirSync(join(root, "challenges"), { recursive: true });
    const contest = openContest(root);
    // A scoreboard that was here changes only for challenges that were asked for.
    if (created.includes("scoreboard.json") && challengeIds(contest).length === 0)
      created.push(...(await newChallenge(contest, STARTER_ID)).files);
    if (created.includes("scoreboard.json") || copied.length > 0)
      await withBoardLock(contest, () => publish(contest));
    kept.push(...wanted.filter((id) => !copied.includes(id)).map((id) => `challenges/${id}`));
    return { root, created, kept, notices: attributeNotices(root) };
  } catch (error) {
    for (const path of ours) rmSync(path, { recursive: true, force: true });
    throw error;
  }
}
