// The library: the operations that the command and the server are built from. docs/library.md shows how to use it.

export type { HistoryItem } from "./board/history.ts";
export type { Contender, Entry, Standing } from "./board/rank.ts";
export type { Board, Scoreboard, Unranked } from "./board/scoreboard.ts";
export type { Description, Example, Summary } from "./challenge/describe.ts";
export type * from "./challenge/hooks.ts";
export { type Contest, openContest } from "./contest/contest.ts";
export { HarnessError, InputError } from "./errors.ts";
export type { Convention } from "./judge/convention.ts";
export type { Failure } from "./judge/explain.ts";
export type { Verdict } from "./judge/verdict.ts";
export { challengeBoard, history, leaderboard } from "./operations/board.ts";
export { list, show } from "./operations/challenges.ts";
export { type CheckRequest, check, type Report } from "./operations/check.ts";
export { type Counted, type CountOptions, count } from "./operations/count.ts";
export { type Disqualification, disqualify } from "./operations/disqualify.ts";
export { type Diagnosis, doctor } from "./operations/doctor.ts";
export { type FuzzOptions, type FuzzReport, fuzz } from "./operations/fuzz.ts";
export { type InitOptions, type InitReport, init } from "./operations/init.ts";
export { type NewChallenge, newChallenge } from "./operations/new.ts";
export { type Post, post } from "./operations/post.ts";
export { type ScoreOptions, type ScoreReport, score } from "./operations/score.ts";
export { type SubmitReport, type SubmitRequest, submit } from "./operations/submit.ts";
export { type Finding, type Verification, type VerifyOptions, verify } from "./operations/verify.ts";
export { Watch, type WatchListener, type WatchReport } from "./operations/watch.ts";
export type { SandboxMode } from "./sandbox/modes.ts";
export { type Size, sizeOf } from "./solution/count.ts";
export type { Value } from "./values/type.ts";
