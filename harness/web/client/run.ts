import type { SubmitReport } from "../../contest/submissions/placing.ts";
import { isBadToken, isRefusal, type SolutionBody } from "../../present/api-client.ts";
import { api } from "./api.ts";
import { problemText } from "./page-words.ts";
import { problemHtml, reportHtml, waitingHtml } from "./report.ts";
import { ResultBox } from "./result-box.ts";
import { signal } from "./signals.ts";

/** One press of Run. It is not tried again, since nothing is lost with it. */
export class Run {
  readonly box: ResultBox;
  private readonly stopper = new AbortController();
  private id: string | undefined;

  constructor(
    body: SolutionBody,
    private readonly token: string,
  ) {
    this.box = new ResultBox(body, () => this.cancel());
  }

  async follow(): Promise<void> {
    const { box, token } = this;
    box.show(waitingHtml("Judging…", "Cancel"));
    try {
      box.finish(reportHtml(await this.report(), "checks"));
    } catch (error) {
      if (!box.isOver && isBadToken(error)) signal("join-needed", problemText(error));
      box.finish(problemHtml(problemText(error)));
      // A run that nobody waits for would hold up the golfer's next. If the server is out of reach, it ends at its limits.
      if (this.id !== undefined) await api.cancelCheck(token, this.id).catch(() => {});
    }
  }

  cancel(): void {
    this.stopper.abort();
    this.box.finish(problemHtml("The run was cancelled.", "dim"));
  }

  private async report(): Promise<SubmitReport> {
    const { box, token, stopper } = this;
    // It is sent to its end, since only the reply has the id by which to cancel it.
    const handIn = () => api.handIn("checks", token, box.body);
    for (let receipt = await handIn(); ; ) {
      if (receipt.report) return receipt.report;
      this.id = receipt.id;
      stopper.signal.throwIfAborted();
      box.show(waitingHtml(receipt.running ?? "Still judging…", "Cancel"));
      receipt = await api.poll("checks", token, receipt.id, stopper.signal).catch((error) => {
        // The server forgets runs when it restarts.
        if (isRefusal(error, 404)) return handIn();
        throw error;
      });
    }
  }
}
