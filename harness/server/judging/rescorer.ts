import { messageOf } from "../../errors.ts";
import type { SandboxMode } from "../../sandbox/modes.ts";
import type { LiveContest } from "../board/live-contest.ts";
import type { Log } from "../log.ts";
import { Subprocess } from "../subprocess.ts";
import { JUDGING_NICENESS } from "./local-judges.ts";

/** Runs `golf score` in a process of its own, at the start and whenever the terms of judging change. */
export class Rescorer {
  private process: Subprocess<"judge"> | undefined;
  private scoredTerms: string | undefined;
  private isClosed = false;

  constructor(
    private readonly live: LiveContest,
    private readonly settings: { root: string; sandbox: SandboxMode },
    private readonly log: Log,
  ) {
    live.on("board", () => void this.catchUp());
    live.on("edited", () => {
      // An edit may be undone while a run is under way, and that run may have seen it.
      if (this.process) this.scoredTerms = undefined;
      void this.catchUp();
    });
    void this.catchUp();
  }

  private currentTerms(): string {
    const { snapshot, contest } = this.live;
    const ofChallenges = [...snapshot.challenges].map(([id, { terms }]) => [id, terms]);
    const definitions = contest.languages.map((language) => language.definition?.());
    return JSON.stringify([ofChallenges, definitions, contest.finalCases]);
  }

  private async catchUp(): Promise<void> {
    if (this.process || this.isClosed || this.currentTerms() === this.scoredTerms) return;
    const process = new Subprocess("judge", this.settings, JUDGING_NICENESS);
    this.process = process;
    try {
      for (let terms = this.currentTerms(); terms !== this.scoredTerms; terms = this.currentTerms()) {
        this.scoredTerms = terms;
        for (const line of await process.call("rescore")) this.log(line);
        // The phase may have waited for rejected submissions alone, and their folder is not watched.
        await this.live.reread();
      }
    } catch (error) {
      if (!this.isClosed) this.log(messageOf(error));
    }
    this.process = undefined;
    await process.close();
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.process?.close();
  }
}
