import type { SolutionBody } from "../../../present/api-client.ts";
import { deferredSentence, stuckSentence } from "../../../present/report-wording.ts";
import { grouped } from "../../../text/phrases.ts";
import { problemText } from "../../client/page-words.ts";
import { problemHtml, remarkedReportHtml, waitingHtml } from "../../client/report.ts";
import { ResultBox } from "../../client/result-box.ts";
import type { Html } from "../../html.ts";
import { notingCrash } from "./crashes.ts";
import type { PageJudge, PracticeReport, Progress } from "./judge.ts";

/** Most runs end sooner, and then show no progress. */
const PROGRESS_MS = 200;

/** A pass is only called one where nothing that was left unjudged could undo it. */
function practiceHtml(report: PracticeReport, placing: string | undefined): Html {
  const { gaps } = report;
  return remarkedReportHtml(report, {
    placing,
    isInDoubt: gaps.some(({ doubts }) => doubts !== "score"),
    unjudged: gaps.map(({ text }) => `This page could not judge ${text}.`),
  });
}

/** One press of Run. */
export class PracticeRun {
  readonly box: ResultBox;
  private readonly stopper = new AbortController();

  constructor(body: SolutionBody) {
    this.box = new ResultBox(body, () => this.cancel());
  }

  /** `place` is given the report, and says where it would rank. */
  async follow(judge: PageJudge, place: (report: PracticeReport) => string | undefined): Promise<void> {
    const { box } = this;
    let text = "Judging…";
    const progress: Progress = {
      onProgress(passed, total) {
        text = `Judging: ${grouped(passed)} of ${grouped(total)} cases passed…`;
      },
      onStuck(input) {
        text = stuckSentence(input);
      },
      onDeferred(at, count) {
        text = deferredSentence(at, count);
      },
    };
    box.show(waitingHtml(text, "Cancel"));
    const timer = setInterval(() => box.showProgress(text), PROGRESS_MS);
    try {
      const report = await notingCrash(() => judge.judge(box.body, this.stopper.signal, progress));
      if (!box.isOver) box.finish(practiceHtml(report, place(report)));
    } catch (error) {
      box.finish(problemHtml(problemText(error)));
    } finally {
      clearInterval(timer);
    }
  }

  cancel(): void {
    this.stopper.abort();
    this.box.finish(problemHtml("The run was cancelled.", "dim"));
  }
}
