import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { InputError } from "../../errors.ts";
import { removePath, writeJson } from "../../files/atomic.ts";
import { privateFolder } from "../../files/cache.ts";
import { readJson } from "../../files/json.ts";
import { entriesOf } from "../../files/read.ts";
import { closedObject, isNewerFormat, NEWER_FORMAT, validate } from "../../files/schema.ts";
import { fileStamp } from "../../files/stamp.ts";
import type { Convention } from "../../model/convention.ts";
import { conventionSchema } from "../../model/convention.ts";
import type { Prepared } from "../../solution/prepare.ts";
import { scoreOf } from "../../solution/solution.ts";
import type { Contest } from "../contest.ts";
import { golferKey, golferNameSchema } from "../golfer.ts";
import { type MigrateRecord, recordMigration } from "./migrate-record.ts";
import { pack, packedSchema, unpack } from "./packed.ts";
import type { Place } from "./record.ts";
import { writtenSchema } from "./record.ts";
import type { Submission } from "./submission.ts";

/** Outside solutions/ and out of git, so that a wrong try is neither published nor part of a pull request. */
export const REJECTED_FOLDER = ".golf/rejected";

/** For one golfer on one challenge. */
export const REJECTED_LIMITS = { count: 100, MiB: 8 };

/** Version 1 differs only in its record, which is migrated like any other. */
const VERSION = 2;

const schema = closedObject({
  version: v.picklist([1, VERSION]),
  golfer: golferNameSchema,
  seed: v.string(),
  overrides: conventionSchema,
  solution: packedSchema,
  record: writtenSchema,
});

/** A submission that did not pass, with all that judging it again needs. */
export interface Rejected extends Submission {
  prepared: Prepared;
  /** The fresh seed that it was judged on. */
  seed: string;
  overrides: Convention;
}

const folderOf = ({ challenge, golfer }: Place) => `${REJECTED_FOLDER}/${challenge}/${golferKey(golfer)}`;
export const rejectedFile = (place: Place, id: string) => `${folderOf(place)}/${id}.json`;

function readOne(
  { root, languages }: Contest,
  challenge: string,
  file: string,
  migrate: MigrateRecord,
): Rejected {
  const json = readJson(join(root, file), file);
  if (isNewerFormat(json.value, VERSION)) throw new InputError(`${file}: ${NEWER_FORMAT}`);
  const { golfer, seed, overrides, solution, record: written } = validate(json, schema);
  const prepared = json.within(["solution"], () => unpack(solution, languages));
  const record = migrate(written, { challenge, golfer });
  return { challenge, golfer, file, solution: prepared.solution, record, prepared, seed, overrides };
}

const jsonFilesIn = (root: string, folder: string) =>
  entriesOf(join(root, folder)).flatMap(({ name }) => (name.endsWith(".json") ? [`${folder}/${name}`] : []));

/** A bad file is reported, and left as it is. */
function readAll(contest: Contest, challenge: string, files: string[]) {
  const found = { rejected: [] as Rejected[], problems: [] as string[] };
  const migrate = recordMigration(contest);
  for (const file of files) {
    try {
      found.rejected.push(readOne(contest, challenge, file, migrate));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      found.problems.push(error.message);
    }
  }
  return found;
}

/** Everyone's, or one golfer's. */
export function readRejected(contest: Contest, challenge: string, golfer?: string) {
  const { root } = contest;
  const golfers =
    golfer === undefined
      ? entriesOf(join(root, REJECTED_FOLDER, challenge)).map(({ name }) => name)
      : [golfer];
  const files = golfers.flatMap((each) => jsonFilesIn(root, folderOf({ challenge, golfer: each })));
  return readAll(contest, challenge, files);
}

/** Changes whenever one is added, replaced or removed, since files are written by renaming. */
export function rejectedStamp(root: string, challenge: string): string {
  const folder = join(root, REJECTED_FOLDER, challenge);
  return entriesOf(folder)
    .map(({ name }) => fileStamp(join(folder, name)))
    .join();
}

export function findRejected(contest: Contest, place: Place, id: string): Rejected | undefined {
  const file = rejectedFile(place, id);
  return existsSync(join(contest.root, file))
    ? readAll(contest, place.challenge, [file]).rejected[0]
    : undefined;
}

export function writeRejected(
  root: string,
  { golfer, file, seed, overrides, prepared, record }: Rejected,
): void {
  privateFolder(root);
  const content = { version: VERSION, golfer, seed, overrides, solution: pack(prepared), record };
  writeJson(join(root, file), content, { mode: 0o600 });
}

export function removeRejected(root: string, { file }: Pick<Rejected, "file">): void {
  removePath(join(root, file));
}

/** Makes room beside the newest by dropping those least likely to matter: what did not compile, then the longest. */
export function trimRejected(contest: Contest, newest: Rejected): void {
  const { root } = contest;
  const files = jsonFilesIn(root, folderOf(newest));
  const sizes = new Map(files.map((file) => [file, statSync(join(root, file)).size]));
  const isOver = () =>
    sizes.size > REJECTED_LIMITS.count ||
    [...sizes.values()].reduce((sum, size) => sum + size, 0) > REJECTED_LIMITS.MiB * 2 ** 20;
  if (!isOver()) return;
  const isHopeless = ({ record }: Rejected) => Number(record.verdict === "compile-error");
  const others = readAll(contest, newest.challenge, files).rejected.filter(
    ({ file }) => file !== newest.file,
  );
  others.sort(
    (a, b) =>
      isHopeless(b) - isHopeless(a) ||
      scoreOf(b.solution).bytes - scoreOf(a.solution).bytes ||
      Date.parse(b.record.submitted) - Date.parse(a.record.submitted),
  );
  for (const other of others) {
    if (!isOver()) return;
    removeRejected(root, other);
    sizes.delete(other.file);
  }
}
