import type { SolutionBody } from "../../present/api-client.ts";
import { isSettled, type Outgoing, outbox, progressText, takeOut } from "./outbox.ts";
import { problemHtml, reportHtml, waitingHtml } from "./report.ts";
import { ResultBox } from "./result-box.ts";
import { Run } from "./run.ts";

const GONE = "This page has stopped following that submission. If it arrived, it is among your submissions.";

/** What stands under the editor: the latest run, and this challenge's part of the outbox. */
export class Results {
  private run: Run | undefined;
  /** By their keys in the outbox. A box stays when its submission has left, until the next press. */
  private readonly submissions = new Map<string, ResultBox>();

  constructor(
    private readonly currentRequest: () => SolutionBody,
    private readonly onJudged: () => void,
  ) {}

  /** It takes the place of a run that is under way. */
  async startRun(body: SolutionBody, token: string): Promise<void> {
    const box = this.run?.box;
    // Sending it again would cancel it, only to start it afresh.
    if (box && !box.isOver && JSON.stringify(box.body) === JSON.stringify(body)) return;
    this.clear();
    this.run = new Run(body, token);
    await this.run.follow();
    this.compare();
  }

  /** Leaves only the submissions that still wait for their verdicts, or with `isAll` nothing. */
  clear(isAll = false): void {
    this.run?.cancel();
    this.run?.box.remove();
    this.run = undefined;
    for (const [key, box] of this.submissions) {
      if (!box.isOver && !isAll) continue;
      box.remove();
      this.submissions.delete(key);
    }
  }

  showOutbox(): void {
    const { challenge } = this.currentRequest();
    const own = outbox().filter(({ body }) => body.challenge === challenge);
    for (const outgoing of own) this.show(outgoing);
    for (const [key, box] of this.submissions)
      if (!own.some((each) => each.key === key)) box.finish(problemHtml(GONE, "dim"));
    this.compare();
    // In a tab that is hidden, the golfer has not seen the outcome, so other pages must still tell it.
    if (!document.hidden) for (const outgoing of own.filter(isSettled)) takeOut(outgoing);
  }

  outdate(news: string): void {
    for (const box of this.boxes) box.outdate(news);
    this.compare();
  }

  compare(): void {
    for (const box of this.boxes.filter(({ isOver }) => isOver)) box.compareWith(this.currentRequest());
  }

  private get boxes(): ResultBox[] {
    return [...this.submissions.values(), ...(this.run ? [this.run.box] : [])];
  }

  private show(outgoing: Outgoing): void {
    const { key, body, id, obstacle, refusal, judged } = outgoing;
    const box = this.submissions.get(key) ?? new ResultBox(body, () => takeOut(outgoing));
    this.submissions.set(key, box);
    if (box.isOver) return;
    if (judged) {
      box.finish(reportHtml(judged.report, "submissions", judged.at));
      this.onJudged();
    } else if (refusal !== undefined) box.finish(problemHtml(refusal));
    else
      box.show(waitingHtml(progressText(outgoing), id === undefined && obstacle ? "Stop trying" : undefined));
  }
}
