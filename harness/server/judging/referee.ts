import { type Challenge, loadChallenge } from "../../challenge/challenge.ts";
import { challengeFingerprint, verdictFingerprint } from "../../challenge/fingerprint.ts";
import { Task } from "../../challenge/task.ts";
import { openContest } from "../../contest/contest.ts";
import { InputError, MissingToolError, messageOf } from "../../errors.ts";
import { Course } from "../../judge/course.ts";
import { languageNamed } from "../../languages/index.ts";
import type { Language } from "../../languages/language.ts";
import { judgeOptionsOf, judgePrepared } from "../../operations/check.ts";
import { judgeForRecord } from "../../operations/submit.ts";
import { keepRecent } from "../../recent.ts";
import type { SandboxMode } from "../../sandbox/modes.ts";
import { type Prepared, requireWithin } from "../../solution/prepare.ts";
import type { Job, Outcome } from "./job.ts";
import { prepareAlone } from "./lone-source.ts";
import { withoutPaths } from "./redact.ts";

const KEPT_TASKS = 16;
const WARM_MS = 120_000;

/** Judges one job at a time, keeping between them what holds nothing of a solution: cases, tools, an unused driver. */
export class Referee {
  private course: Course | undefined;
  /** Of the contest's own languages, as the course found them. */
  private readonly definitions = new Map<string, string | undefined>();
  private readonly tasks = new Map<string, Task>();
  private warming: Promise<void> | undefined;
  private cooling: NodeJS.Timeout | undefined;

  constructor(
    private readonly root: string,
    private readonly sandbox: SandboxMode,
  ) {}

  /** What `golf score` does, giving the lines to log. */
  async rescore(): Promise<string[]> {
    const { score } = await import("../../operations/score.ts");
    const { changes, notices, faults } = await score(openContest(this.root), { sandbox: this.sandbox });
    const changed = changes.map(({ file, from, to }) => `${file}: ${from ?? "new"} -> ${to}`);
    return [...notices, ...faults.map(({ message }) => message), ...changed];
  }

  async judge(job: Job): Promise<Outcome> {
    clearTimeout(this.cooling);
    await this.warming;
    try {
      const found = this.find(job);
      if (!found) {
        const message = `challenges/${job.order.challenge} or its language differs from the server's.`;
        return { kind: "fault", cause: "other-files", message };
      }
      const { challenge, language, files } = found;
      const [course, task] = [
        await this.courseFor(challenge, language),
        await this.taskFor(challenge, files),
      ];
      const outcome = await this.rule(course, task, language, job);
      setImmediate(() => {
        this.warming = this.warmUp(course, language, challenge).catch(() => {});
      });
      return outcome;
    } catch (error) {
      const cause = error instanceof MissingToolError ? "missing-tool" : undefined;
      return { kind: "fault", cause, message: messageOf(error) };
    }
  }

  private find({ order, fingerprint }: Job) {
    try {
      const contest = openContest(this.root);
      const challenge = loadChallenge(contest, order.challenge);
      const language = languageNamed(order.language, contest.languages);
      const files = challengeFingerprint(challenge, "");
      if (fingerprint && fingerprint !== verdictFingerprint(files, language)) return undefined;
      return { challenge, language, files };
    } catch (error) {
      if (fingerprint && error instanceof InputError) return undefined;
      throw error;
    }
  }

  private async courseFor({ contest }: Challenge, language: Language): Promise<Course> {
    const definition = language.definition?.();
    if (!this.course || (this.definitions.get(language.id) ?? definition) !== definition) {
      await this.course?.close();
      this.course = await Course.open(contest, this.sandbox);
    }
    this.definitions.set(language.id, definition);
    return this.course;
  }

  private async taskFor(challenge: Challenge, files: string): Promise<Task> {
    const key = `${challenge.id} ${files}`;
    const task = this.tasks.get(key) ?? (await Task.load(challenge));
    // With several functions, each seed adds signatures, which every later driver would have to build.
    if (challenge.shape.kind === "one") keepRecent(this.tasks, key, task, KEPT_TASKS);
    return task;
  }

  private async rule(course: Course, task: Task, language: Language, job: Job): Promise<Outcome> {
    const { order } = job;
    const name = `solution.${order.extension}`;
    let status: 400 | 413 = 400;
    try {
      const prepared = await prepareAlone(name, Buffer.from(order.source, "base64"), language, order.options);
      status = 413;
      requireWithin(task.challenge.limits.sourceKiB, name, prepared.solution);
      status = 400;
      return await this.run(course, task, prepared, job);
    } catch (error) {
      if (!(error instanceof InputError) || error.message.startsWith("challenges/")) throw error;
      return { kind: "refused", status, message: error.message };
    }
  }

  private async run(
    course: Course,
    task: Task,
    prepared: Prepared,
    { order, seed, standing }: Job,
  ): Promise<Outcome> {
    // The other cores belong to other golfers.
    const options = { ...judgeOptionsOf(order.options), lanes: 1 };
    if (standing === undefined) {
      const { report } = await judgePrepared(course, task, prepared, [seed], options);
      return { kind: "judged", report: withoutPaths(report, this.root) };
    }
    const { report, solution, ruling } = await judgeForRecord(course, task, prepared, {
      ...options,
      seed,
      standing,
    });
    if (report.verdict !== "pass") return { kind: "judged", report: withoutPaths(report, this.root) };
    const sources = Object.entries(prepared.sources ?? {}).map(([path, bytes]) => [
      path,
      bytes.toString("base64"),
    ]);
    const pass = { source: solution.source.toString("base64"), sources: Object.fromEntries(sources), ruling };
    return { kind: "judged", report, pass };
  }

  private async warmUp(course: Course, language: Language, challenge: Challenge): Promise<void> {
    await course.warmUp(language, challenge);
    this.cooling = setTimeout(() => course.close(), WARM_MS);
  }
}
