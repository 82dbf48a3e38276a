import { join } from "node:path";
import { AUDIT_FILE } from "../../contest/audit.ts";
import { ANNOUNCEMENTS } from "../../contest/messages/announcements.ts";
import { QUESTIONS } from "../../contest/messages/questions.ts";
import { ROSTER } from "../../contest/people/roster.ts";
import { OFFERS } from "../../contest/refutations/offers.ts";
import { REFUTATIONS } from "../../contest/refutations/refutations.ts";
import { INBOX_FOLDER } from "../../contest/submissions/inbox-files.ts";
import { hashOf } from "../../files/hash.ts";
import { entriesOf } from "../../files/read.ts";
import { fileStamp } from "../../files/stamp.ts";

// File times are polled because watching needs a watch for each folder, and fails silently on network disks.

function treeStamps(folder: string, depth: number): string[] {
  return entriesOf(folder).flatMap(({ name }) => {
    if (name.startsWith(".") || name === "node_modules") return [];
    const path = join(folder, name);
    return [name, fileStamp(path), ...(depth > 1 ? treeStamps(path, depth - 1) : [])];
  });
}

/** Changes with anything that the organiser edits. */
export function settingsStamp(root: string): string {
  const files = ["contest.json", ".golf/seed-secret", "seed-secret.txt"].map((file) =>
    fileStamp(join(root, file)),
  );
  return hashOf([...files, ...treeStamps(join(root, "challenges"), 5)].join());
}

/** Changes with whatever pages show, or golfers fetch, besides the challenges and the records. */
export function noticeStamp(root: string): string {
  const paths = [ROSTER, ANNOUNCEMENTS, QUESTIONS, OFFERS, REFUTATIONS].map(({ path }) => path);
  // Every command that changes something adds to the log, so its change is seen by the next request.
  return [...paths, AUDIT_FILE].map((path) => fileStamp(join(root, path))).join();
}

/** Changes with contest.json, and with each of the organiser's commands. Nothing that a golfer does changes it. */
export function rulesStamp(root: string): string {
  return ["contest.json", AUDIT_FILE].map((path) => fileStamp(join(root, path))).join();
}

/** Cheap enough to take at every request. After a close, pages say how many submissions wait. */
export function quickStamp(root: string, hasClosed: boolean): string {
  const inbox = hasClosed ? fileStamp(join(root, INBOX_FOLDER)) : "";
  return [fileStamp(join(root, "contest.json")), noticeStamp(root), inbox].join();
}

/** Records are replaced by renaming, which shows in the time of the golfer's folder. */
export function solutionsStamp(root: string): string {
  return hashOf(treeStamps(join(root, "solutions"), 2).join());
}
