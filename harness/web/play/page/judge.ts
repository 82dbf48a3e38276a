// What `golf check` does, in a page.
import { kindOf } from "../../../challenge/kinds/index.ts";
import { ChallengeError, HarnessError, SolutionError } from "../../../errors.ts";
import { type JudgeOptions, QUICK_ANSWER } from "../../../judge/judge.ts";
import { readOwnInput } from "../../../judge/own-input.ts";
import { judgePrepared } from "../../../judge/report.ts";
import { type TriedReport, withTried } from "../../../judge/tried.ts";
import { isModule } from "../../../languages/drivers/javascript/plans.ts";
import type { Language } from "../../../languages/language.ts";
import { findLanguage } from "../../../languages/names.ts";
import { bytesOf } from "../../../model/bytes.ts";
import { conventionIn } from "../../../model/convention.ts";
import { onceForKey } from "../../../once.ts";
import type { SolutionBody } from "../../../present/api-client.ts";
import { type Prepared, prepareScript, requireWithin } from "../../../solution/script.ts";
import { sourceText } from "../../../solution/solution.ts";
import { lenientTextOf } from "../../../text/utf8.ts";
import { PATHS } from "../../paths.ts";
import { runtimeOf } from "../runtimes.ts";
import { download } from "./downloads.ts";
import { type Gap, judgeWhatItCan } from "./gaps.ts";
import { PageHost } from "./host.ts";
import { PAGE_LANGUAGES } from "./languages.ts";
import { PageTask } from "./task.ts";
import type { Workers } from "./workers.ts";

export interface PracticeReport extends TriedReport {
  gaps: Gap[];
}

export type Progress = Pick<JudgeOptions, "onProgress" | "onStuck" | "onDeferred">;

const cannotJudge = (what: string) => new SolutionError(`This page cannot judge ${what}. golf check can.`);

/** `body.language` may be an extension, which tells TypeScript from JavaScript. */
async function prepared(body: SolutionBody, { challenge }: PageTask): Promise<Prepared> {
  const language = findLanguage(body.language, PAGE_LANGUAGES) as Language | undefined;
  if (!language) throw cannotJudge("this language");
  if (body.flags?.trim()) throw cannotJudge("a solution with flags, since a browser has no command line");
  const file = `solution.${language.extensions[0]}`;
  const script = prepareScript(file, Buffer.from(bytesOf(body.sourceBase64)), language, {
    exact: body.exact,
  });
  if (language.id === "javascript" && (await isModule(body.language, sourceText(script.solution.source))))
    throw cannotJudge("TypeScript or a module, which must be bundled first");
  requireWithin(challenge.limits.sourceKiB, file, script.solution);
  return script;
}

/** Judges solutions to one challenge. */
export class PageJudge {
  private readonly tasks = new Map<string, Promise<PageTask>>();

  constructor(
    private readonly challenge: string,
    private readonly workers: Workers,
    private readonly host = new PageHost(workers),
  ) {}

  private task(): Promise<PageTask> {
    return onceForKey(this.tasks, this.challenge, async () => {
      const data = JSON.parse(lenientTextOf(await download(PATHS.playData(this.challenge))));
      return PageTask.load(data, this.workers);
    });
  }

  /** Fetches the cases and starts the language, while the golfer types. */
  async getReady(language: string): Promise<void> {
    await Promise.all([this.task(), this.host.poolOf(language).warmUp()]);
  }

  /** A part of the challenge may need more than a browser has, such as another process. It is then left out. */
  async judge(body: SolutionBody, signal: AbortSignal, progress: Progress): Promise<PracticeReport> {
    for (let task = await this.task(); ; ) {
      try {
        return await this.judgeOn(task, body, signal, progress);
      } catch (error) {
        if (!(error instanceof ChallengeError)) throw error;
        const rest = task.withoutPartBlamedIn(error);
        if (!rest)
          throw cannotJudge(
            `this challenge, since ${error.message.replace(/\.( The challenge needs.*)?$/s, "")}`,
          );
        task = rest;
      }
    }
  }

  private async judgeOn(
    whole: PageTask,
    body: SolutionBody,
    signal: AbortSignal,
    progress: Progress,
  ): Promise<PracticeReport> {
    const { seed, fixed, random, files } = whole.data;
    if (fixed.length + random.length === 0 && kindOf(whole.challenge).needsCases)
      throw new HarnessError("This page cannot judge this challenge, since all of its cases are hidden.");
    const solution = await prepared(body, whole);
    const own = body.tryInput === undefined ? undefined : await readOwnInput(whole, body.tryInput);
    const host = this.host.until(signal);
    const options = { ...QUICK_ANSWER, ...progress, overrides: conventionIn(body) };
    const judged = await judgeWhatItCan(whole, (task) =>
      judgePrepared(host, task, solution, [seed], options),
    );
    const withAnswer = ("reference" in files || "outcomes" in files) && !whole.data.leftOut.check;
    const report = own ? await withTried(host, judged.task, judged, own, withAnswer) : judged.report;
    const { language, source } = judged.solution;
    const given = { text: sourceText(source), isSampled: whole.has("outcomes") };
    const text = report.verdict === "wrong" && runtimeOf(language)?.cannotJudge?.(given);
    return { ...report, gaps: text ? [{ text, doubts: "results" }] : judged.gaps };
  }
}
