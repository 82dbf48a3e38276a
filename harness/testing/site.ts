import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { loadChallenge } from "../contest/challenges.ts";
import { termsOf, verdictFingerprint } from "../contest/fingerprint.ts";
import { identityOf } from "../contest/submissions/record.ts";
import { writeSubmission } from "../contest/submissions/stored.ts";
import { openContest } from "../index.ts";
import { BUILT_IN, languageNamed } from "../languages/index.ts";

import { exportSite } from "../web/export.ts";
import { loadSite } from "../web/site.ts";
import { golf } from "./command.ts";
import { challengeFiles, snapshot } from "./contest.ts";

/** Stores a submission as passing, without judging it: pages only read records. */
export function store(
  root,
  golfer,
  challenge,
  extension,
  source,
  { flags = "", submitted = "2020-01-01T10:00:00Z", ...more } = {},
) {
  const solution = { language: languageNamed(extension, BUILT_IN), source: Buffer.from(source), flags };
  const fingerprint = verdictFingerprint(
    termsOf(loadChallenge(openContest(root), challenge)),
    solution.language,
  );
  const assessment = { convention: null, verdict: "pass", toolchain: "", fingerprint, ...more };
  const identity = identityOf({ challenge, golfer }, solution);
  const record = { ...identity, language: solution.language.id, flags, submitted, ...assessment };
  const file = `solutions/${challenge}/${golfer}/${record.id}.${extension}`;
  writeSubmission(root, { challenge, golfer, file, solution, record });
  return { id: record.id, file };
}

/** Exports as of `time`, and gives every file in `out` by path, a character for each byte. */
export async function exportAt(root, out, time = undefined) {
  await exportSite(await loadSite(openContest(root), { live: false, now: time && Date.parse(time) }), out);
  return snapshot(out);
}

/** Exports with the built command, since Vitest empties imported styles. It gives a function from a path to its address. */
export async function styledSite(root) {
  await golf(root, ["site", "--out", "site"]);
  return (path) => `${pathToFileURL(join(root, "site")).href}/${path}`;
}

/** Every path and page of the live site as of `time`, as one text. */
export async function liveTextAt(root, time) {
  const site = await loadSite(openContest(root), { live: true, now: Date.parse(time) });
  const pages = await Promise.all(
    site.paths().map(async (path) => [path, ...Object.values(await site.get(path))]),
  );
  return pages.flat().join("\n");
}

/** Gives a function that reads one page of the live site as it is now. */
export async function livePages(root) {
  const site = await loadSite(openContest(root), { live: true });
  return async (path) => (await site.get(path)).body;
}

/** The files of the challenges `hole-1` to `hole-COUNT`. */
export const holeFiles = (count) =>
  Object.assign(
    {},
    ...Array.from({ length: count }, (_, index) => challengeFiles(`hole-${index + 1}`, [], "int", [[[], 1]])),
  );
