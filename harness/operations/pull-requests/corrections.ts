import { lstatSync } from "node:fs";
import { join } from "node:path";
import type { Contest } from "../../contest/contest.ts";
import { linkOnTheWay } from "../../contest/submissions/stored.ts";
import { jsonText, removePath, writeAtomic } from "../../files/atomic.ts";
import { isSameEntry, type Repository, type Tree, type TreeEntry } from "./git.ts";
import { isRecordPath, type Proposal, recordIn } from "./rules.ts";

export const recordBytes = (record: object) => Buffer.from(jsonText(record));

/**
 * What merged pull requests should have left in the files, laid over what they did leave.
 * Several may be waiting, and a later one must not inherit what an earlier one forged.
 */
export class Corrections {
  private readonly byPath = new Map<string, { merged: TreeEntry | undefined; content: Buffer | undefined }>();

  constructor(
    private readonly contest: Contest,
    private readonly repository: Repository,
  ) {}

  /** Without content, the path should not exist. */
  set(path: string, merged: Tree, content: Buffer | undefined): void {
    this.byPath.set(path, { merged: merged.get(path), content });
  }

  drop(path: string): void {
    this.byPath.delete(path);
  }

  private read(tree: Tree, path: string): Buffer | undefined {
    const correction = this.byPath.get(path);
    if (correction && isSameEntry(correction.merged, tree.get(path))) return correction.content;
    const current = this.repository.read(tree.get(path));
    if (!correction || !isRecordPath(path)) return current;
    // The organiser has since changed the record. Their ruling stands, but its time is still the author's claim.
    const [ours, theirs] = [correction.content, current].map((bytes) => recordIn(this.contest, path, bytes));
    if (!ours || ours.id !== theirs?.id) return current;
    return recordBytes({ ...ours, disqualified: theirs.disqualified ?? ours.disqualified });
  }

  /** A tree as it should be. Later corrections do not show in it. */
  over(tree: Tree): Proposal["trusted"] {
    const corrected = new Map([...this.byPath.keys()].map((path) => [path, this.read(tree, path)]));
    const paths = [...new Set([...tree.keys(), ...corrected.keys()])];
    return {
      paths: paths.filter((path) => !corrected.has(path) || corrected.get(path)),
      read: (path) => (corrected.has(path) ? corrected.get(path) : this.repository.read(tree.get(path))),
    };
  }

  /** Corrects the working files, which are those of `tree`. */
  write(root: string, tree: Tree): void {
    const contents = [...this.byPath.keys()].map((path) => ({ path, content: this.read(tree, path) }));
    // Removals go first, since a link may stand where a folder is to come back.
    for (const { path, content } of contents) {
      const isGone = isSameEntry(this.byPath.get(path)?.merged, tree.get(path)) && tree.has(path);
      if (isGone && !(content && tree.get(path)?.isRegular)) removePath(join(root, path));
    }
    for (const { path, content } of contents) {
      if (!content || linkOnTheWay(root, path)) continue;
      if (lstatSync(join(root, path), { throwIfNoEntry: false })?.isDirectory()) removePath(join(root, path));
      writeAtomic(join(root, path), content);
    }
  }
}
