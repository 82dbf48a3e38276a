import { drawnCase } from "../../challenge/final-cases.ts";
import { Task } from "../../challenge/task.ts";
import { type ContestChallenge, loadChallenge } from "../../contest/challenges.ts";
import { openContest } from "../../contest/contest.ts";
import { challengeFingerprint } from "../../contest/fingerprint.ts";
import { offeredCase } from "../../contest/refutations/offered-case.ts";
import { accept } from "../../contest/submissions/accept.ts";
import type { ReadyChallenge } from "../../contest/submissions/assess.ts";
import { assess } from "../../contest/submissions/assess.ts";
import { assessFinal, assessOnCase } from "../../contest/submissions/assess-further.ts";
import { pack, unpack, unpackFiles } from "../../contest/submissions/packed.ts";
import {
  blameOf,
  InputError,
  MissingToolError,
  messageOf,
  SolutionError,
  SourceTooLargeError,
} from "../../errors.ts";
import { type JudgeOptions, QUICK_ANSWER } from "../../judge/judge.ts";
import { readOwnInput } from "../../judge/own-input.ts";
import { judgePrepared } from "../../judge/report.ts";
import { type TriedReport, withTried } from "../../judge/tried.ts";
import { languageNamed } from "../../languages/index.ts";
import type { Language } from "../../languages/language.ts";
import { judgeOptionsOf } from "../../operations/check.ts";
import { deferredSentence, stuckSentence } from "../../present/report-wording.ts";
import { keepRecent } from "../../recent.ts";
import { Runner } from "../../runner/runner.ts";
import type { SandboxMode } from "../../sandbox/modes.ts";
import type { Order } from "../intake/order.ts";
import type { EntryJob, Job, JudgeJob, Outcome } from "./job.ts";
import { filesFingerprint } from "./job.ts";
import { withServerCases } from "./server-cases.ts";
import { withoutPaths } from "./without-paths.ts";

const KEPT_TASKS = 16;
export const WARM_MS = 120_000;

function acceptOrder(challenge: ContestChallenge, language: Language, order: Order) {
  const { extension, options, unbundled } = order;
  const [file, source] = [`solution.${extension}`, Buffer.from(order.source, "base64")];
  const broken = unbundled && { sources: unpackFiles(unbundled.sources), syntaxError: unbundled.error };
  return accept(challenge, { ...options, file, source, language, alone: true }, broken);
}

async function runEntry(ready: ReadyChallenge, { entry, further }: EntryJob): Promise<Outcome<EntryJob>> {
  const ranked = {
    solution: unpack(entry.solution, ready.challenge.contest.languages).solution,
    record: entry,
  };
  if ("finalCases" in further)
    return { kind: "assessed", assessment: await assessFinal(ready, ranked, further.finalCases) };
  const { input, isDrawn } = further;
  const item = await (isDrawn ? drawnCase : offeredCase)(ready.task, input);
  // It is stored as a failure on a fixed case, which it is about to be.
  return { kind: "assessed", breakage: await assessOnCase(ready, ranked, { ...item, origin: "fixed" }) };
}

/** Judges one job at a time, keeping between them what holds nothing of a solution: cases, tools, an unused driver. */
export class JobJudge {
  private runner: Runner | undefined;
  /** Of the contest's own languages, as the runner found them. */
  private readonly definitions = new Map<string, string | undefined>();
  private readonly tasks = new Map<string, Task>();
  private warming: Promise<void> | undefined;
  private cooling: NodeJS.Timeout | undefined;

  constructor(
    private readonly root: string,
    private readonly sandbox: SandboxMode,
    private readonly tell?: (running: string) => void,
  ) {}

  /** What `golf score` does, giving the lines to log. */
  async rescore(): Promise<string[]> {
    const { score } = await import("../../operations/score.ts");
    const { changes, notices, faults } = await score(openContest(this.root, { live: true }), {
      sandbox: this.sandbox,
    });
    const changed = changes.map(({ file, from, to }) => `${file}: ${from ?? "new"} -> ${to}`);
    return [...notices, ...faults.map(({ message }) => message), ...changed];
  }

  async judge(job: Job): Promise<Outcome> {
    // In this order, since warming up ends by setting the timer.
    await this.warming;
    clearTimeout(this.cooling);
    // A tool that is missing may also be the sandbox, or the language of the challenge's own code.
    let lacksLanguage = false;
    try {
      const found = this.find(job);
      if (!found) {
        const message = `challenges/${job.order.challenge} or its language differs from the server's.`;
        return { kind: "fault", cause: "other-files", message };
      }
      const { challenge, language, files } = found;
      const runner = await this.runnerFor(challenge, language);
      await runner.toolchain(language).catch((error) => {
        lacksLanguage = error instanceof MissingToolError;
        if (lacksLanguage) throw error;
      });
      const task = await this.taskFor(challenge, files);
      const terms = { files, standing: job.standing ?? "" };
      const ready = { runner, challenge, terms, task };
      const outcome = await ("entry" in job ? runEntry(ready, job) : this.run(ready, language, job));
      setImmediate(() => {
        this.warming = this.warmUp(runner, language, challenge).catch(() => {});
      });
      return outcome;
    } catch (error) {
      if (blameOf(error) === "golfer")
        return {
          kind: "refused",
          status: error instanceof SourceTooLargeError ? 413 : 400,
          message: messageOf(error),
        };
      const cause = error instanceof MissingToolError ? "missing-tool" : undefined;
      return { kind: "fault", cause, lacksLanguage, message: messageOf(error) };
    }
  }

  private find({ order, fingerprint, cases }: Job) {
    try {
      const contest = openContest(this.root, { live: true, sandbox: this.sandbox });
      let challenge = loadChallenge(contest, order.challenge);
      const language = languageNamed(order.language, contest.languages);
      let files = challengeFingerprint(challenge);
      const differs = () => fingerprint !== undefined && fingerprint !== filesFingerprint(files, language);
      if (differs() && cases !== undefined) {
        challenge = withServerCases(challenge, files, cases);
        files = challengeFingerprint(challenge);
      }
      return differs() ? undefined : { challenge, language, files };
    } catch (error) {
      if (fingerprint && error instanceof InputError) return undefined;
      throw error;
    }
  }

  private async runnerFor({ contest }: ContestChallenge, language: Language): Promise<Runner> {
    const definition = language.definition?.();
    if (!this.runner || (this.definitions.get(language.id) ?? definition) !== definition) {
      await this.runner?.close();
      this.runner = await Runner.open(contest);
    }
    this.definitions.set(language.id, definition);
    return this.runner;
  }

  private async taskFor(challenge: ContestChallenge, files: string): Promise<Task> {
    const key = `${challenge.id} ${files}`;
    const task = this.tasks.get(key) ?? (await Task.load(challenge));
    // With several functions, each seed adds signatures, which every later driver would have to build.
    if (challenge.shape.kind === "one") keepRecent(this.tasks, key, task, KEPT_TASKS);
    return task;
  }

  private async run(
    ready: ReadyChallenge,
    language: Language,
    { order, seed, standing, answersOwnInput = false }: JudgeJob,
  ): Promise<Outcome> {
    const { runner, task, challenge } = ready;
    const prepared = await acceptOrder(challenge, language, order);
    // The other cores belong to other golfers.
    const options: JudgeOptions = { ...judgeOptionsOf(order.options, challenge), lanes: 1 };
    options.onStuck = (input) => this.tell?.(stuckSentence(input));
    options.onDeferred = (place, count) => this.tell?.(deferredSentence(place, count));
    if (standing === undefined) {
      const own = order.tryInput === undefined ? undefined : await readOwnInput(task, order.tryInput);
      const checked = await judgePrepared(runner, task, prepared, [seed], { ...options, ...QUICK_ANSWER });
      const report = own ? await withTried(runner, task, checked, own, answersOwnInput) : checked.report;
      return { kind: "judged", report: this.withoutPaths(report) };
    }
    if (order.tryInput !== undefined)
      throw new SolutionError('"tryInput" is only for a check. Leave it out, and submit again.');
    const { report, prepared: counted, ...assessed } = await assess(ready, prepared, { ...options, seed });
    return {
      kind: "judged",
      report: withoutPaths(report, this.root),
      assessed: { ...assessed, solution: pack(counted) },
    };
  }

  private withoutPaths({ tried, ...report }: TriedReport): TriedReport {
    const failure = tried && { message: tried.error ?? "", stderr: tried.stderr };
    const { message, stderr } = withoutPaths({ ...report, failure }, this.root).failure ?? {};
    return {
      ...withoutPaths(report, this.root),
      tried: tried && { ...tried, error: message || undefined, stderr },
    };
  }

  private async warmUp(runner: Runner, language: Language, challenge: ContestChallenge): Promise<void> {
    await runner.warmUp(language, challenge);
    this.cooling = setTimeout(() => runner.close(), WARM_MS);
  }
}
