import { availableParallelism } from "node:os";
import type { InputResult } from "../../contest/refutations/doubt.ts";
import { HarnessError, messageOf } from "../../errors.ts";
import { inParallel } from "../../in-parallel.ts";
import { onceForKey } from "../../once.ts";
import { OFFER_STATES, offerer } from "../../present/refute-wording.ts";
import { clip, plural } from "../../text/phrases.ts";
import type { LiveContest } from "../board/live-contest.ts";
import type { FairQueue } from "../intake/fair-queue.ts";
import type { Log } from "../log.ts";
import { BackgroundWork } from "./background-work.ts";
import type { EntryJob, Judges, Outcome, RankedEntry } from "./job.ts";

/** How many entries are handed to workers at once, when no golfer is still playing. */
const REMOTE_WIDTH = 32;
const OFFER_WIDTH = 2;

/**
 * Runs ranked entries on offered inputs and on the final cases. What is left to do is read from the folder each time, so
 * a restart loses only the runs that were under way.
 */
export class FurtherJudging {
  private readonly finals: BackgroundWork;
  /** By challenge. Its offers run in order, so that the first to break an entry gets the credit. */
  private readonly offers = new Map<string, BackgroundWork>();

  constructor(
    private readonly live: LiveContest,
    private readonly judges: Judges,
    /** Shared with the golfers, who get their turns in between. */
    private readonly turns: FairQueue,
    private readonly stopping: AbortSignal,
    private readonly log: Log,
  ) {
    this.finals = new BackgroundWork(() => this.judgeFinals(), stopping, log);
    live.on("board", () => this.look(false)).on("edited", () => this.look(true));
    this.look(false);
  }

  private look(isMended: boolean): void {
    const { awaitingFinal, offeredFor } = this.live.snapshot;
    if (awaitingFinal > 0) this.finals.request(isMended);
    for (const id of offeredFor) {
      const work =
        this.offers.get(id) ?? new BackgroundWork(() => this.runNextOffer(id), this.stopping, this.log);
      this.offers.set(id, work);
      work.request(isMended);
    }
  }

  /** `line` names a place in the queue, as a golfer's name does. */
  private async run(
    line: string,
    entry: RankedEntry,
    further: EntryJob["further"],
  ): Promise<Outcome<EntryJob>> {
    const { challenge, solution, convention } = entry;
    const order = { challenge, language: solution.language };
    const describe = () => ({
      ...this.live.termsFor(order, this.judges.areRemote),
      order,
      entry: { solution, convention },
      further,
    });
    return this.turns
      .run(line, () => this.judges.judge<EntryJob>(describe))
      .catch((error) => ({ kind: "fault", message: messageOf(error) }));
  }

  private finalsWidth(): number {
    if (this.live.snapshot.phase !== "judging") return 1;
    return this.judges.areRemote ? REMOTE_WIDTH : Math.min(availableParallelism(), this.judges.slots - 1);
  }

  /** One pass over the entries that wait. Their fallbacks come in the next. */
  private async judgeFinals(): Promise<void> {
    const { store } = this.live;
    const { entries, finalCases } = await store.call("awaitingFinal");
    if (entries.length === 0) return;
    this.log(
      `Final judging: ${plural(entries.length, "entry", "entries")} on ${plural(finalCases.count, "more case")}.`,
    );
    const faults = new Set<string>();
    const disputed = new Set<string>();
    const byInput = new Map<string, Promise<InputResult>>();
    const runAllOn = (challenge: string, input: string) =>
      onceForKey(byInput, `${challenge} ${input}`, async () => {
        const result = await this.runOnInput(await store.call("rankedEntries", challenge), {
          input,
          isDrawn: true,
        });
        if ("refusal" in result) throw new HarnessError(result.refusal);
        return result;
      });
    const judgeOne = async (entry: RankedEntry) => {
      const { challenge, file, id } = entry;
      if (this.stopping.aborted || disputed.has(challenge)) return;
      const outcome = await this.run(`final ${file}`, entry, { finalCases });
      if (outcome.kind !== "assessed") throw new HarnessError(outcome.message);
      const { assessment } = outcome;
      if (!assessment) return;
      const input = assessment.failedOn?.input;
      const onSameInput = input === undefined ? undefined : await runAllOn(challenge, input);
      const { isKept, isDisputed } = await store.call("keepFinal", challenge, {
        file,
        id,
        assessment,
        onSameInput,
      });
      if (isDisputed) disputed.add(challenge);
      if (isKept && assessment.verdict !== "pass")
        this.log(`${file}: pass -> ${assessment.verdict}, ${assessment.reason}`);
    };
    await inParallel(entries, this.finalsWidth(), (entry) =>
      judgeOne(entry).catch((error) => void faults.add(`${entry.file}: ${messageOf(error)}`)),
    );
    await this.live.reread();
    if (faults.size > 0)
      throw new HarnessError(`Final judging is held up. ${clip([...faults].join(" "), 2000)}`);
    this.look(false);
  }

  /** `refusal` says why the input cannot be a case. */
  private async runOnInput(
    entries: RankedEntry[],
    further: { input: string; isDrawn: boolean },
  ): Promise<InputResult | { refusal: string }> {
    const result: InputResult = { ran: 0, broken: [] };
    let refusal: string | undefined;
    await inParallel(entries, OFFER_WIDTH, async (entry) => {
      if (refusal !== undefined) return;
      const { file, id, golfer } = entry;
      const outcome = await this.run(`offer ${file}`, entry, further);
      if (outcome.kind === "refused") refusal = outcome.message;
      else if (outcome.kind === "assessed") {
        result.ran++;
        if (outcome.breakage) result.broken.push({ ...outcome.breakage, file, id, golfer });
      } else if (outcome.cause === "missing-tool") this.log(`${file}: skipped. ${outcome.message}`);
      else throw new HarnessError(`${file}: ${outcome.message}`);
    });
    return refusal === undefined ? result : { refusal };
  }

  private async runNextOffer(challenge: string): Promise<void> {
    const { store } = this.live;
    const { offer, entries } = await store.call("nextOffer", challenge);
    if (!offer) return;
    const { id, input, finalCase } = offer;
    const result = await this.runOnInput(entries, { input, isDrawn: finalCase !== undefined }).catch(
      (error) => {
        throw new HarnessError(`Offer ${id} is held up. ${messageOf(error)}`);
      },
    );
    const state = await store.call("keepOffer", id, result);
    if (state) this.log(`${offerer(offer)}'s input for ${challenge} (offer ${id}): ${OFFER_STATES[state]}.`);
    await this.live.reread();
    this.look(false);
  }
}
