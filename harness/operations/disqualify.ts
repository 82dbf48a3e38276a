import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { audit } from "../contest/audit.ts";
import type { Contest } from "../contest/contest.ts";
import { tellRuling } from "../contest/messages/changes.ts";
import { publish, withBoardLock } from "../contest/publish.ts";
import type { Scoreboard } from "../contest/ranking/scoreboard.ts";
import { StoredScoreboard } from "../contest/ranking/stored-scoreboard.ts";
import { isRecordOf } from "../contest/submissions/record.ts";
import { leftoverRecords, readStoredFiles, writeRecord } from "../contest/submissions/stored.ts";
import { InputError } from "../errors.ts";
import { didYouMean } from "../text/suggest.ts";

export interface Disqualification {
  file: string;
  /** Null once it is lifted. */
  reason: string | null;
  scoreboard: Scoreboard;
}

/** A path from the working folder, or else from the contest's root, as boards give it. */
function fromRoot(root: string, file: string): string {
  const path = existsSync(file) ? resolve(file) : resolve(root, file);
  const real = existsSync(path) ? join(realpathSync(dirname(path)), basename(path)) : path;
  return relative(existsSync(path) ? realpathSync(root) : root, real).replace(/\.json$/, "");
}

/** Rules a submission out, on its record. A null reason lifts the ruling. */
export async function disqualify(
  contest: Contest,
  file: string,
  reason: string | null,
): Promise<Disqualification> {
  if (reason !== null && (reason.trim() === "" || reason.length > 1000)) {
    throw new InputError("Give a --reason of up to 1,000 characters: it is shown on the board.");
  }
  const path = fromRoot(contest.root, file);
  const [top, id] = path.split("/");
  if (top !== "solutions" || !id)
    throw new InputError(`${file}: not a submission. Name a file under solutions/.`);
  new StoredScoreboard(contest.root);
  return withBoardLock(contest, async () => {
    const stored = readStoredFiles(contest, id);
    const { submissions, unrecorded } = stored;
    const target = submissions.find((submission) => submission.file === path);
    if (!target) {
      const near = didYouMean(
        path,
        submissions.map((submission) => submission.file),
      );
      const isNew = unrecorded.some((waiting) => waiting.file === path);
      throw new InputError(
        `${file}: ${isNew ? "not judged yet. Run golf score first." : `no such submission.${near}`}`,
      );
    }
    const disqualified = reason === null ? undefined : { reason, at: new Date().toISOString() };
    const copies = [
      ...submissions.filter(({ record }) => record.id === target.record.id),
      ...leftoverRecords(contest, stored, target.golfer).filter(({ record }) =>
        isRecordOf(record, target.solution, target),
      ),
    ];
    for (const { file, record } of copies)
      writeRecord(contest.root, { file, record: { ...record, disqualified } });
    audit(contest, reason === null ? "reinstate" : "disqualify", {
      golfer: target.golfer,
      file: path,
      reason,
    });
    tellRuling(contest.root, target, reason);
    return { file: path, reason, scoreboard: await publish(contest, id) };
  });
}
