// The operations on a contest, as the library exports them: with their arguments checked.

import * as v from "valibot";
import { KIND_NAMES } from "../challenge/kinds/index.ts";
import * as contests from "../contest/contest.ts";
import { type BackupOptions, backup as uncheckedBackup } from "../operations/backup/backup.ts";
import * as boards from "../operations/board.ts";
import * as challenges from "../operations/challenges.ts";
import { disqualify as uncheckedDisqualify } from "../operations/disqualify.ts";
import { doctor as uncheckedDoctor } from "../operations/doctor.ts";
import { fuzz as uncheckedFuzz } from "../operations/fuzz.ts";
import { init as uncheckedInit } from "../operations/init.ts";
import { install as uncheckedInstall } from "../operations/install.ts";
import { newChallenge as uncheckedNew } from "../operations/new.ts";
import { post as uncheckedPost } from "../operations/post.ts";
import { RENAME_KINDS, rename as uncheckedRename } from "../operations/rename.ts";
import { score as uncheckedScore } from "../operations/score.ts";
import { verify as uncheckedVerify } from "../operations/verify.ts";
import { STARTER_HOOKS } from "../scaffold/starter-hooks.ts";
import {
  callback,
  checked,
  checkedAsync,
  contest,
  name,
  optionalBoolean,
  optionalKeys,
  optionalName,
  optionalText,
  sandbox,
} from "./arguments.ts";

const ids = v.array(name);
const onProgress = v.optional(callback);

export const openContest = checked(
  "openContest",
  { folder: optionalName, options: optionalKeys({ readOnly: optionalBoolean }) },
  contests.openContest,
);

export const list = checkedAsync(
  "list",
  { contest, options: optionalKeys({ tags: v.optional(v.array(name)) }) },
  challenges.list,
);

export const show = checkedAsync("show", { contest, id: name }, challenges.show);

export const leaderboard = checkedAsync("leaderboard", { contest }, boards.leaderboard);

export const challengeBoard = checkedAsync("challengeBoard", { contest, id: name }, boards.challengeBoard);

export const history = checked("history", { contest, golfer: name, id: optionalName }, boards.history);

export const post = checked("post", { contest, id: name, golfer: name, lang: optionalText }, uncheckedPost);

export const score = checkedAsync(
  "score",
  {
    contest,
    options: optionalKeys({ rejudge: optionalBoolean, check: optionalBoolean, sandbox, onProgress }),
  },
  uncheckedScore,
);

export const verify = checkedAsync(
  "verify",
  { contest, ids, options: optionalKeys({ update: optionalBoolean, sandbox, onProgress }) },
  uncheckedVerify,
);

export const fuzz = checkedAsync(
  "fuzz",
  {
    contest,
    ids,
    options: optionalKeys({ seconds: v.optional(v.number()), save: optionalBoolean, sandbox, onProgress }),
  },
  uncheckedFuzz,
);

export const disqualify = checkedAsync(
  "disqualify",
  { contest, file: name, reason: v.nullable(v.string()) },
  uncheckedDisqualify,
);

export const doctor = checkedAsync(
  "doctor",
  {
    contest: v.nullish(contest),
    mode: sandbox,
    options: optionalKeys({ languages: v.optional(ids), all: optionalBoolean, onProgress }),
  },
  uncheckedDoctor,
);

export const install = checkedAsync(
  "install",
  {
    contest: v.nullish(contest),
    languages: v.optional(ids),
    options: optionalKeys({
      missing: optionalBoolean,
      needed: optionalBoolean,
      dryRun: optionalBoolean,
      onProgress,
      signal: v.optional(v.instance(AbortSignal)),
    }),
  },
  uncheckedInstall,
);

export const init = checkedAsync(
  "init",
  {
    folder: optionalName,
    options: optionalKeys({ title: optionalText, harness: optionalName, with: v.optional(ids) }),
  },
  uncheckedInit,
);

export const newChallenge = checkedAsync(
  "newChallenge",
  {
    contest,
    id: name,
    options: optionalKeys({
      title: optionalText,
      lang: optionalText,
      kind: v.optional(v.picklist(KIND_NAMES)),
      hook: v.optional(v.picklist(STARTER_HOOKS)),
    }),
  },
  uncheckedNew,
);

export const rename = checkedAsync(
  "rename",
  { contest, kind: v.picklist(RENAME_KINDS), from: name, to: name },
  uncheckedRename,
);

export const backup = checkedAsync(
  "backup",
  { contest, file: name, options: optionalKeys({ force: optionalBoolean }) },
  ({ root }: contests.Contest, file: string, options?: BackupOptions) => uncheckedBackup(root, file, options),
);
