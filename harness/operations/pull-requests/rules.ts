import { challengeIds, unknownChallenge } from "../../challenge/challenge.ts";
import { loadChallenge } from "../../contest/challenges.ts";
import type { Contest } from "../../contest/contest.ts";
import { GOLFER_RULE, golferKey, isGolferName } from "../../contest/golfer.ts";
import { arrivalAt, isAdmitted, notOpenYet } from "../../contest/submissions/admit.ts";
import { recordMigration } from "../../contest/submissions/migrate-record.ts";
import { parseRecord, type SubmissionRecord } from "../../contest/submissions/record.ts";
import { InputError } from "../../errors.ts";
import { MAX_SOURCE_BYTES } from "../../model/limits.ts";
import { hasClosed } from "../../model/period.ts";
import { grouped } from "../../text/phrases.ts";
import { changedPaths, type Tree } from "./git.ts";

/** One pull request, as a change to the files. */
export interface Proposal {
  author: string;
  /** Recorded by the host, never read from a commit. */
  at: string;
  before: Tree;
  after: Tree;
  /** The author's last commit, whose content is known to have existed at that time. */
  head: Tree;
  /** The base branch, where the author had no say. */
  trusted: { paths: string[]; read(path: string): Buffer | undefined };
}

export interface Problem {
  file: string;
  message: string;
}

const MAX_CHANGES = 200;
// Git acts on dot files, the store passes over backups, and Windows could not clone the rest.
const ODD_NAME = /^$|^[.#]|[~. ]$|[\p{C}\\:*?"<>|\ufffd]|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/iu;

export const hasPlainName = (path: string) =>
  path.length <= 240 && !path.split("/").some((name) => ODD_NAME.test(name) || Buffer.byteLength(name) > 200);

export const folderOf = (path: string) => path.split("/").slice(0, 3).join("/");

/** Directly in a golfer's folder, and so a submission or a record rather than a module's helper. */
export const isInGolferFolder = (path: string) => /^solutions(\/[^/]+){3}$/.test(path);

export const isRecordPath = (path: string) => isInGolferFolder(path) && /\.json$/i.test(path);

export function isOwn(path: string, author: string): boolean {
  const [top, , golfer = "", name] = path.split("/");
  return top === "solutions" && name !== undefined && golferKey(golfer) === golferKey(author);
}

/** A damaged record counts as none. */
export function recordIn(
  contest: Contest,
  path: string,
  bytes: Buffer | undefined,
): SubmissionRecord | undefined {
  const [, challenge = "", golfer = ""] = path.split("/");
  try {
    return bytes && recordMigration(contest)(parseRecord(bytes, path), { challenge, golfer });
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** The author's records on the base branch, by the file that each is about, for the challenges that they touch. */
export function trustedRecords(
  contest: Contest,
  { trusted, author, before, after }: Proposal,
): Map<string, SubmissionRecord> {
  const challengeOf = (path: string) => path.split("/")[1];
  const touched = new Set(changedPaths(before, after).map(challengeOf));
  return new Map(
    trusted.paths
      .filter((path) => isRecordPath(path) && isOwn(path, author) && touched.has(challengeOf(path)))
      .flatMap((path) => {
        const record = recordIn(contest, path, trusted.read(path));
        return record ? [[path.slice(0, -".json".length), record] as const] : [];
      }),
  );
}

/** The files that make up a submission. Changing any of them makes it another. */
export const partsOf = (file: string, record: SubmissionRecord | undefined) => [
  file,
  `${file}.json`,
  ...(record?.bundle?.files ?? []).map((helper) => `${folderOf(file)}/${helper}`),
];

function placeObjection(contest: Contest, path: string, { author, trusted }: Proposal): string | undefined {
  const [, challenge = "", golfer = ""] = path.split("/");
  if (path === "scoreboard.json")
    return "it is rebuilt after the merge. Undo this, and submit with --no-score.";
  if (!isOwn(path, author)) return `only files in solutions/<challenge>/${author}/ may change. Undo this.`;
  if (!isGolferName(golfer)) return `${GOLFER_RULE}.`;
  const ids = challengeIds(contest);
  if (!ids.includes(challenge)) return unknownChallenge(challenge, ids).message;
  const spellings = trusted.paths.filter((each) => isOwn(each, author)).map((each) => each.split("/")[2]);
  if (spellings.length > 0 && !spellings.includes(golfer))
    return `your folders here are spelt "${spellings[0]}". Rename this one.`;
  return undefined;
}

function periodObjection(contest: Contest, path: string, proposal: Proposal): string | undefined {
  const challenge = loadChallenge(contest, path.split("/")[1] ?? "");
  const time = Date.parse(proposal.at);
  if (!isAdmitted(challenge, proposal.author, arrivalAt(challenge, proposal.at)))
    return `${notOpenYet(challenge)} Push a new commit once it is open.`;
  // A new file is judged, and refused as late there.
  if (hasClosed(challenge, time) && proposal.before.has(path))
    return `${challenge.id} closed at ${challenge.closes}, so its files are final.`;
  return undefined;
}

function fileObjection(path: string, { after }: Proposal): string | undefined {
  const entry = after.get(path);
  if (!entry) return undefined;
  if (!entry.isRegular) return "a link or a submodule is refused. Put the file itself there.";
  if (!hasPlainName(path)) return "a hidden, backup or unportable name is refused. Rename or remove it.";
  if (entry.bytes > MAX_SOURCE_BYTES) return `it is over ${grouped(MAX_SOURCE_BYTES)} bytes. Shorten it.`;
  const source = path.replace(/\.json$/, "");
  if (isRecordPath(path) && (isRecordPath(source) || !after.get(source)?.isRegular))
    return "a record needs its solution beside it. Remove it, or move a helper into a subfolder.";
  return undefined;
}

/** The changes that this author may not make, whatever the solutions do. */
export function forbiddenChanges(contest: Contest, proposal: Proposal): Problem[] {
  const ruledOut = new Set(
    [...trustedRecords(contest, proposal)].flatMap(([file, record]) =>
      record.disqualified ? partsOf(file, record) : [],
    ),
  );
  return changedPaths(proposal.before, proposal.after).flatMap((file, index) => {
    const message =
      placeObjection(contest, file, proposal) ??
      (ruledOut.has(file) ? "it is disqualified, and stays on the record. Undo this." : undefined) ??
      periodObjection(contest, file, proposal) ??
      fileObjection(file, proposal) ??
      (index >= MAX_CHANGES ? `a pull request may change ${MAX_CHANGES} files. Split it.` : undefined);
    return message ? [{ file, message }] : [];
  });
}
