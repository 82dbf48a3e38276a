import { type Dirent, existsSync, lstatSync, realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { InputError } from "../../errors.ts";
import { writeAtomic, writeJson } from "../../files/atomic.ts";
import { hashOf } from "../../files/hash.ts";
import { isInside } from "../../files/inside.ts";
import { entriesOf, readBounded, readSmall } from "../../files/read.ts";
import { languageOfFile } from "../../languages/index.ts";
import type { Bundle } from "../../languages/language.ts";
import { MAX_SOURCE_BYTES } from "../../model/limits.ts";
import { tidy } from "../../solution/tidy.ts";
import { type ContestChallenge, defaultFlagsOf } from "../challenges.ts";
import type { Contest } from "../contest.ts";
import { GOLFER_RULE, golferKey, isGolferName } from "../golfer.ts";
import { type MigrateRecord, recordMigration } from "./migrate-record.ts";
import type { Place } from "./record.ts";
import {
  identityOf,
  placeIn,
  readRecord,
  readRecordOrFlags,
  type SubmissionRecord,
  submissionId,
} from "./record.ts";
import type { NewFile, StoredFile, StoredFiles, Submission } from "./submission.ts";

export function hashOfSources(sources: Bundle["sources"]): string {
  return hashOf(
    ...Object.keys(sources)
      .sort()
      .flatMap((path) => [path, sources[path] as Buffer]),
  );
}

function isBundleCurrent(folder: string, { files, hash }: NonNullable<SubmissionRecord["bundle"]>): boolean {
  const real = realpathSync(folder);
  const paths = files.filter(
    (file) => existsSync(join(real, file)) && isInside(realpathSync(join(real, file)), real),
  );
  const sources = paths.map((file) => [file, readBounded(join(real, file), MAX_SOURCE_BYTES)]);
  return hashOfSources(Object.fromEntries(sources)) === hash;
}

/** Whether the original is still in its place, which makes this file a copy. */
function isStillAt(root: string, { challenge, golfer }: Place, file: string): boolean {
  const folder = join(root, "solutions", challenge);
  return entriesOf(folder).some(
    ({ name }) => golferKey(name) === golferKey(golfer) && existsSync(join(folder, name, basename(file))),
  );
}

/**
 * Reads one file and its record, if it has one. A file that was moved with its record is the same submission.
 * `rules` is its challenge, which decides a new file's dialect and flags.
 */
export function readStoredFile(
  contest: Contest,
  found: StoredFile,
  hasRecord: boolean,
  rules: ContestChallenge | undefined,
  migrate = recordMigration(contest),
): Submission | NewFile {
  const { challenge, golfer, file } = found;
  const path = `${contest.root}/${file}`;
  const beside = hasRecord ? readRecordOrFlags(`${path}.json`, `${file}.json`) : undefined;
  const written = beside?.written;
  const language = written
    ? contest.languages.find(({ id }) => id === written.language)
    : languageOfFile(file, contest.languages, (rules ?? contest).allowed);
  if (!language) {
    const cause = written
      ? `its record's language, "${written.language}", is unknown`
      : "no language has this extension";
    throw new InputError(`${file}: skipped, since ${cause}.`);
  }
  const content = readSmall(path, MAX_SOURCE_BYTES, file);
  const flags = beside?.flags ?? (rules ? defaultFlagsOf(rules, language) : "");
  const asNew = { challenge, golfer, file, language, flags, content };
  if (!written) return asNew;
  const counted = written.bundle?.script ?? (written.tidied ? tidy(content).source : undefined);
  const solution = { language, flags, source: counted === undefined ? content : Buffer.from(counted) };
  const record = migrate(written, found, solution);
  if (record.bundle && !isBundleCurrent(dirname(path), record.bundle)) return { ...asNew, outdated: record };
  const isMigrated = written.version !== record.version;
  if (submissionId(found, solution) === record.id)
    return { challenge, golfer, file, solution, record, isMigrated };
  const movedFrom = placeIn(record);
  if (submissionId(movedFrom, solution) !== record.id) return { ...asNew, outdated: record };
  if (isStillAt(contest.root, movedFrom, file)) return { ...asNew, disqualified: record.disqualified };
  return { ...found, solution, record: { ...record, ...identityOf(found, solution) }, movedFrom };
}

const linkProblem = (path: string) =>
  `${path}: refused, since it is a symbolic link. Put the file itself there.`;

function readGolferFolder(
  contest: Contest,
  { challenge, golfer }: Place,
  stored: StoredFiles,
  rules: ContestChallenge | undefined,
  migrate: MigrateRecord,
): void {
  const folder = `solutions/${challenge}/${golfer}`;
  const entries = new Map<string, Dirent>(
    entriesOf(join(contest.root, folder)).map((entry) => [entry.name, entry]),
  );
  for (const [name, entry] of entries) {
    const file = `${folder}/${name}`;
    const record = entries.get(`${name}.json`);
    if (entry.isSymbolicLink()) stored.problems.push(linkProblem(file));
    if (entry.isFile() && name.endsWith(".json") && !entries.has(basename(name, ".json")))
      stored.missing.push({ challenge, golfer, file: `${folder}/${basename(name, ".json")}` });
    // Dot files and backups come from editors and systems, and subfolders hold a module's helpers.
    if (!entry.isFile() || /^[.#]|~$|\.json$/i.test(name) || (record && !record.isFile())) continue;
    try {
      const read = readStoredFile(contest, { challenge, golfer, file }, record !== undefined, rules, migrate);
      if ("record" in read) stored.submissions.push(read);
      else stored.unrecorded.push(read);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      stored.problems.push(error.message);
    }
  }
}

/** The first folder on the way to `path` that is a symbolic link. */
export function linkOnTheWay(root: string, path: string): string | undefined {
  const parts = path.split("/");
  return parts
    .map((_, index) => parts.slice(0, index + 1).join("/"))
    .find((step) => lstatSync(join(root, step), { throwIfNoEntry: false })?.isSymbolicLink());
}

/** Everything stored for one challenge. A bad file is reported and never stops the rest. */
export function readStoredFiles(contest: Contest, challenge: string, rules?: ContestChallenge): StoredFiles {
  const stored: StoredFiles = { submissions: [], unrecorded: [], missing: [], problems: [] };
  const migrate = recordMigration(contest);
  const folder = `solutions/${challenge}`;
  const link = linkOnTheWay(contest.root, folder);
  if (link) return { ...stored, problems: [linkProblem(link)] };
  for (const entry of entriesOf(join(contest.root, folder))) {
    const path = `${folder}/${entry.name}`;
    if (entry.name.startsWith(".")) continue;
    if (entry.isSymbolicLink()) stored.problems.push(linkProblem(path));
    else if (!entry.isDirectory()) stored.problems.push(`${path}: skipped. Move it into a golfer's folder.`);
    else if (!isGolferName(entry.name)) stored.problems.push(`${path}: skipped. ${GOLFER_RULE}.`);
    else readGolferFolder(contest, { challenge, golfer: entry.name }, stored, rules, migrate);
  }
  return stored;
}

/** The records that a golfer's deleted or renamed files left behind. Any other JSON there is passed over. */
export function leftoverRecords(contest: Contest, { missing }: StoredFiles, golfer: string) {
  const migrate = recordMigration(contest);
  return missing.flatMap((gone) => {
    if (golferKey(gone.golfer) !== golferKey(golfer)) return [];
    try {
      const written = readRecord(join(contest.root, `${gone.file}.json`), gone.file);
      return [{ file: gone.file, record: migrate(written, gone) }];
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  });
}

export function writeRecord(root: string, { file, record }: Pick<Submission, "file" | "record">): void {
  writeJson(join(root, `${file}.json`), record);
}

/** The source goes last: a record alone is ignored, but a source alone would be stamped anew and lose its flags. */
export function writeSubmission(root: string, submission: Submission, sources: Bundle["sources"] = {}): void {
  const link = linkOnTheWay(root, submission.file);
  if (link) throw new InputError(linkProblem(link));
  const path = join(root, submission.file);
  for (const [name, content] of Object.entries(sources)) writeAtomic(join(`${path}.sources`, name), content);
  writeRecord(root, submission);
  writeAtomic(path, submission.solution.source);
}
