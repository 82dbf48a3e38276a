// Changes many files as one. The new contents are written first to a folder of drafts, which is all that needs disk
// space. Writing the plan beside them commits the change: whoever finds a plan carries it out, so a kill only delays it.

import { randomUUID } from "node:crypto";
import {
  accessSync,
  constants,
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
} from "node:fs";
import { dirname, join } from "node:path";
import * as v from "valibot";
import { codeOf, HarnessError, InputError, messageOf } from "../errors.ts";
import { writeAtomic, writeFailure, writeJson } from "./atomic.ts";
import { parseJson } from "./json.ts";
import { entriesOf, readIfPresent } from "./read.ts";
import { validate } from "./schema.ts";

const PENDING = ".golf/pending";
const PLAN = "plan.json";

const pathSchema = v.pipe(
  v.string(),
  v.check(
    (path) => path.split("/").every((part) => !/^\.{0,2}$/.test(part)),
    "must be a path in the contest",
  ),
);

/** Nothing is moved to a path that is also moved from, so taking a step again does nothing. */
const planSchema = v.object({
  version: v.literal(1),
  moves: v.array(v.object({ from: pathSchema, to: pathSchema, onlyReplaces: v.optional(v.boolean()) })),
  removals: v.array(pathSchema),
});

type Plan = v.InferOutput<typeof planSchema>;

const filesUnder = (root: string, folder = ""): string[] =>
  entriesOf(join(root, folder)).flatMap((entry) => {
    const path = join(folder, entry.name);
    return entry.isDirectory() ? filesUnder(root, path) : [path];
  });

/** Paths are from the contest's root. */
export class Transaction {
  /** Stands for the root. A file that is written under it replaces the one at the same path, after the moves. */
  readonly drafts: string;
  /** Files that may be removed without a lock. The draft of one that has gone is dropped. */
  readonly fleeting = new Set<string>();
  private readonly folder = `${PENDING}/${randomUUID()}`;
  private readonly plan: Plan = { version: 1, moves: [], removals: [] };

  private constructor(readonly root: string) {
    this.drafts = join(root, this.folder, "drafts");
  }

  /** `prepare` must change nothing outside the drafts. The caller holds every lock that guards the files. */
  static run<Result>(root: string, prepare: (transaction: Transaction) => Result): Result {
    // Drafts without a plan are what a kill left.
    rmSync(join(root, PENDING), { recursive: true, force: true });
    const transaction = new Transaction(root);
    try {
      const result = prepare(transaction);
      transaction.commit();
      return result;
    } finally {
      finishPending(root);
      rmSync(join(root, PENDING), { recursive: true, force: true });
    }
  }

  /** Starts the draft of `path` as a copy of `from`. Gives false if there is no such file. */
  copy(path: string, from = path): boolean {
    if (!existsSync(join(this.root, from))) return false;
    const draft = join(this.drafts, path);
    try {
      mkdirSync(dirname(draft), { recursive: true });
      copyFileSync(join(this.root, from), draft);
    } catch (error) {
      throw writeFailure(draft, error);
    }
    return true;
  }

  /** Moves a file or a folder, if it is there. A folder is merged with one that is in its way. */
  move(from: string, to: string): void {
    if (from === to || !existsSync(join(this.root, from))) return;
    const [source, target] = [from, to].map((path) =>
      lstatSync(join(this.root, path), { throwIfNoEntry: false }),
    );
    if (target && target.isDirectory() !== source?.isDirectory())
      throw new InputError(`${to} is in the way of ${from}. Move it away.`);
    // On a disk that ignores letter case, the two names may be one folder.
    if (target?.isDirectory() && target.ino !== source?.ino) {
      for (const { name } of entriesOf(join(this.root, from))) this.move(`${from}/${name}`, `${to}/${name}`);
      this.remove(from);
    } else {
      // Drafts may be moved into it afterwards.
      if (source?.isDirectory()) requireWritable(join(this.root, from));
      this.plan.moves.push({ from, to });
    }
  }

  /** Removes a file or a folder, last of all. */
  remove(path: string): void {
    this.plan.removals.push(path);
  }

  private commit(): void {
    // A writer of private files adds this one wherever it writes.
    for (const path of filesUnder(this.drafts).filter((each) => each !== ".golf/.gitignore"))
      this.plan.moves.push({
        from: `${this.folder}/drafts/${path}`,
        to: path,
        onlyReplaces: this.fleeting.has(path),
      });
    // A plan that cannot be carried out would hold up every later command.
    const folders = this.plan.moves.flatMap(({ from, to }) => [dirname(from), dirname(to)]);
    for (const folder of new Set(folders)) requireWritable(join(this.root, folder));
    writeJson(join(this.root, this.folder, PLAN), this.plan);
  }
}

/** A folder that is not there yet will come by a move. */
function requireWritable(folder: string): void {
  try {
    accessSync(folder, constants.W_OK);
  } catch (error) {
    if (codeOf(error) !== "ENOENT") throw writeFailure(folder, error);
  }
}

function moveIfPresent(from: string, to: string): void {
  try {
    renameSync(from, to);
  } catch (error) {
    if (!existsSync(from)) return;
    if (codeOf(error) !== "EXDEV") throw error;
    // .golf/ is on a disk of its own, so a draft must be copied.
    writeAtomic(to, readFileSync(from));
    rmSync(from, { force: true });
  }
}

/** Carries out a change that has been committed, if there is one. Any number of processes may do so at once. */
export function finishPending(root: string): void {
  for (const { name } of entriesOf(join(root, PENDING))) {
    const label = `${PENDING}/${name}/${PLAN}`;
    const bytes = readIfPresent(join(root, label));
    if (!bytes) continue;
    const { moves, removals } = validate(parseJson(bytes, label), planSchema);
    // Once another process has finished it, the same paths may be in use again.
    const isPending = () => existsSync(join(root, label));
    try {
      for (const { from, to, onlyReplaces } of moves)
        if (isPending() && (!onlyReplaces || existsSync(join(root, to))))
          moveIfPresent(join(root, from), join(root, to));
      for (const path of removals)
        if (isPending()) rmSync(join(root, path), { recursive: true, force: true });
      rmSync(join(root, label), { force: true });
    } catch (error) {
      throw new HarnessError(
        `Cannot finish the change in ${label}: ${messageOf(error)}. Mend that, and the next command finishes it.`,
      );
    }
  }
}
