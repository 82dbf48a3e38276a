import { existsSync, type FSWatcher, realpathSync, watch as watchFolder } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { freshSeed } from "../challenge/random.ts";
import { scaleOf } from "../challenge/scale.ts";
import { codeKey } from "../challenge/source-files.ts";
import { Task } from "../challenge/task.ts";
import { loadChallenge, withinContest } from "../contest/challenges.ts";
import type { Contest } from "../contest/contest.ts";
import { InputError, messageOf } from "../errors.ts";
import { writeAtomic } from "../files/atomic.ts";
import { privateFolder } from "../files/cache.ts";
import { hashOf } from "../files/hash.ts";
import { QUICK_ANSWER } from "../judge/judge.ts";
import { judgePrepared, type Report, type SolutionReport } from "../judge/report.ts";
import { endingFor } from "../languages/file-names.ts";
import { chooseLanguage } from "../languages/index.ts";
import { isBetter, type Merit, settledScore } from "../model/merit.ts";
import { Runner } from "../runner/runner.ts";
import { isAddress } from "../solution/posts/recognise.ts";
import { type Prepared, readSource } from "../solution/prepare.ts";
import { type CheckRequest, challengeFor, judgeOptionsOf, requireSandboxFor, takeIn } from "./check.ts";
import { minifiedBytes, shorterForm } from "./minify-tip.ts";
import { openSource, requireLanguage } from "./posted.ts";

export interface WatchReport extends Report {
  /** In bytes, since the last pass; null before the first. */
  change: number | null;
  /** The same for the score, where both have one. */
  scoreChange?: number;
  /** The best pass of the sitting, and the file that keeps it. */
  best: { bytes: number; score?: number; file: string } | null;
  /** It passes, and no pass of the sitting was better. */
  isBest: boolean;
  /** The file was saved again before this verdict came. */
  superseded: boolean;
}

export interface WatchListener {
  onReport(report: WatchReport): void;
  onMinified?(bytes: number): void;
  /** A save that could not be judged. Watching goes on. */
  onError(message: string): void;
}

// An endless loop must not hold up the save that mends it, and no save is dropped, since it might pass.
const MAX_RUNNING = 3;
const EMPTY_GRACE_MS = 100;

function changesSince(last: Merit | undefined, { bytes, score }: Merit) {
  const change = last ? bytes - last.bytes : null;
  if (score === undefined || last?.score === undefined) return { change };
  return { change, scoreChange: settledScore(score) - settledScore(last.score) };
}

/** Judges a file now and on every save. */
export class Watch {
  private readonly watchers = new Map<string, FSWatcher>();
  private readonly running = new Set<Promise<void>>();
  private readonly waiting: { prepared: Prepared; version: string }[] = [];
  private looking = Promise.resolve();
  private version: string | undefined;
  private nextSeed = freshSeed();
  private lastPass: Merit | undefined;
  private best: { merit: Merit; file: string } | undefined;
  private isClosed = false;

  private constructor(
    private readonly contest: Contest,
    private readonly request: CheckRequest,
    private readonly listener: WatchListener,
    private readonly runner: Runner,
    private loaded: { task: Task; key: string },
  ) {}

  static async start(contest: Contest, request: CheckRequest, listener: WatchListener): Promise<Watch> {
    const { file } = request;
    if (file === "-") throw new InputError("--watch cannot watch stdin. Name a file.");
    if (isAddress(file)) throw new InputError("--watch cannot watch a link. Save its code in a file.");
    const challenge = challengeFor(contest, request);
    const opened = await openSource(request, contest.languages);
    requireLanguage(opened, contest.languages);
    const language = chooseLanguage(file, opened.request.lang, contest.languages, challenge.allowed);
    const runner = await Runner.open(challenge.contest);
    requireSandboxFor(opened, runner);
    const loaded = { key: codeKey(challenge), task: await Task.load(challenge) };
    await runner.warmUp(language, challenge);
    const watch = new Watch(challenge.contest, request, listener, runner, loaded);
    watch.follow([file, realpathSync(file)]);
    watch.look();
    return watch;
  }

  // Folders are watched, since many editors save by renaming a new file over the old one. chokidar would delay
  // such a save by 100 ms and drop a second write within 50 ms; comparing contents needs neither.
  private follow(files: string[]): void {
    for (const folder of files.map((file) => dirname(resolve(file)))) {
      if (this.watchers.has(folder)) continue;
      const watcher = watchFolder(folder, () => this.look());
      this.watchers.set(
        folder,
        watcher.on("error", (error) => this.listener.onError(error.message)),
      );
    }
  }

  private look(acceptEmpty = false): void {
    this.looking = this.looking.then(() => this.read(acceptEmpty)).catch((error) => this.refuse(error));
  }

  private refuse(error: unknown): void {
    const message = messageOf(error);
    if (this.version !== message) this.listener.onError(message);
    this.version = message;
  }

  private async read(acceptEmpty: boolean): Promise<void> {
    const { file } = this.request;
    if (this.isClosed || !existsSync(file)) return;
    const source = readSource(file);
    // A save in place empties the file first.
    if (source.length === 0 && !acceptEmpty)
      return void setTimeout(() => this.look(true), EMPTY_GRACE_MS).unref();
    const key = codeKey(this.loaded.task.challenge);
    if (key !== this.loaded.key)
      this.loaded = { key, task: await Task.load(loadChallenge(this.contest, this.request.challenge)) };
    const prepared = await takeIn(withinContest(this.contest, this.loaded.task.challenge), {
      ...this.request,
      source,
    });
    requireSandboxFor(prepared, this.runner);
    this.follow(Object.keys(prepared.sources ?? {}).map((path) => join(dirname(file), path)));
    const version = hashOf(source, prepared.solution.source, key);
    if (version === this.version) return;
    this.version = version;
    this.waiting.push({ prepared, version });
    this.startWaiting();
  }

  private startWaiting(): void {
    const next = this.running.size < MAX_RUNNING && !this.isClosed ? this.waiting.pop() : undefined;
    if (!next) return;
    const run: Promise<void> = this.judge(next.prepared, next.version)
      .catch((error) => this.listener.onError(messageOf(error)))
      .finally(() => {
        this.running.delete(run);
        this.startWaiting();
      });
    this.running.add(run);
  }

  private async judge(prepared: Prepared, version: string): Promise<void> {
    const { runner, request } = this;
    const { task } = this.loaded;
    const seed = request.seed ?? this.nextSeed;
    this.nextSeed = freshSeed();
    const options = {
      ...judgeOptionsOf(request, withinContest(this.contest, task.challenge)),
      ...QUICK_ANSWER,
    };
    const checked = await judgePrepared(runner, task, prepared, [seed], options);
    const { report } = checked;
    const changes = changesSince(this.lastPass, report);
    const isBest = report.verdict === "pass" && this.keep(checked, task);
    const best = this.best
      ? { bytes: this.best.merit.bytes, score: this.best.merit.score, file: this.best.file }
      : null;
    this.listener.onReport({ ...report, ...changes, best, isBest, superseded: version !== this.version });
    if (version !== this.version || this.isClosed) return;
    // Ready for the next save while the golfer is typing.
    await runner.warmUp(prepared.solution.language, task.challenge);
    if (report.verdict === "pass") {
      const shorter = await shorterForm(prepared);
      const bytes = await minifiedBytes(runner, task, shorter, report);
      if (bytes !== undefined) this.listener.onMinified?.(bytes);
      await runner.warmUp(prepared.solution.language, task.challenge);
    }
    const { random } = await task.suite(request.seed ?? this.nextSeed);
    await task.layouts.find(({ name }) => name === report.convention?.format)?.convert(random);
  }

  /** Gives whether no earlier pass was better. */
  private keep({ report, solution }: SolutionReport, { challenge }: Task): boolean {
    const scale = scaleOf(challenge);
    this.lastPass = report;
    if (this.best && !isBetter(scale, report, this.best.merit))
      return !isBetter(scale, this.best.merit, report);
    const name = `${report.bytes}-${hashOf(solution.source).slice(0, 8)}.${endingFor(solution.language, this.contest.languages)}`;
    const file = join(privateFolder(this.contest.root), "watch", this.request.challenge, name);
    writeAtomic(file, solution.source, { durable: false });
    this.best = { merit: report, file };
    return true;
  }

  /** Stops watching, and waits for the verdicts that are under way. */
  async close(): Promise<void> {
    this.isClosed = true;
    for (const watcher of this.watchers.values()) watcher.close();
    await Promise.all([this.looking, ...this.running]);
    await this.runner.close();
  }
}
