import { availableParallelism } from "node:os";
import { freshSeed } from "../../challenge/random.ts";
import { golferKey } from "../../contest/golfer.ts";
import { type Outdated, untilCurrent } from "../../contest/submissions/outdated.ts";
import type { SubmitReport } from "../../contest/submissions/placing.ts";
import { rejectionOf } from "../../contest/submissions/placing.ts";
import { visibleReport } from "../../contest/visibility/report-view.ts";
import { messageOf } from "../../errors.ts";
import { meritPhrase } from "../../text/figures.ts";
import type { LiveContest } from "../board/live-contest.ts";
import type { JudgeJob, Judges } from "../judging/job.ts";
import type { Log } from "../log.ts";
import { Refusal } from "../refusal.ts";
import { FairQueue } from "./fair-queue.ts";
import { Inbox } from "./inbox.ts";
import { bytesOf } from "./order.ts";
import { Replies, type TicketReply } from "./replies.ts";
import type { Ticket, TicketKey } from "./ticket.ts";

export const QUEUE_LIMITS = { perGolfer: 10, heldPerGolfer: 100, all: 2000, allMiB: 256 };
const FIRST_RETRY_MS = 5000;
const LAST_RETRY_MS = 300_000;

interface Pending {
  ticket: Ticket;
  /** Nothing is acknowledged before this. */
  stored: Promise<void>;
  /** Of the latest attempt. */
  reply: Promise<TicketReply>;
  /** Set while a fault of ours holds it up. */
  retry?: NodeJS.Timeout;
  faults: number;
  /** The last of them. It may quote a secret case. */
  fault?: string;
  /** Its file is in the inbox, and golf has not begun to take it out. */
  isFiled?: boolean;
  /** An earlier server took it. */
  isResumed?: boolean;
  isStarted?: boolean;
  /** Says which input it last spent long on. */
  running?: string;
  cancel: AbortController;
}

const droppedReply = ({ id }: Ticket): TicketReply => ({
  status: 410,
  body: { error: "The organiser has dropped this submission. Your messages say why.", id },
});

function rowOf({ ticket: { id, order, received } }: Pending) {
  return { id, challenge: order.challenge, language: order.language, submitted: received };
}

function verdictLine(
  { golfer, order, received }: Ticket,
  { verdict, bytes, score, rank, unranked }: SubmitReport,
): string {
  const place = rank === undefined ? (unranked ? `, ${unranked}` : "") : `, rank ${rank}`;
  return `${golfer}: ${verdict} on ${order.challenge}, ${meritPhrase({ bytes, score })} of ${order.language}${place} (sent ${received}).`;
}

/** Takes each ticket from its arrival to its reply. */
export class SubmissionQueue {
  private readonly pending = new Map<string, Pending>();
  private readonly inbox: Inbox;
  private readonly replies: Replies;
  readonly turns: FairQueue;
  private drawn = { seed: "", at: 0 };
  private isClosed = false;

  constructor(
    private readonly live: LiveContest,
    private readonly judges: Judges,
    private readonly log: Log,
  ) {
    this.inbox = new Inbox(live.root);
    this.replies = new Replies(live.root);
    this.turns = new FairQueue(judges.slots, judges.areRemote ? judges.slots : availableParallelism());
    live.on("edited", () => {
      for (const held of this.pending.values()) this.tryAgain(held);
    });
    live.on("board", () => this.endDropped());
  }

  /** Takes up what the last server left, and says how much that was. */
  resume(): number {
    const tickets = this.inbox.waiting(this.log);
    for (const ticket of tickets) this.admit(ticket, Promise.resolve()).isResumed = true;
    return tickets.length;
  }

  /** A ticket that is already here keeps its place, and its time unless only the new one can rank. */
  async take(ticket: Ticket): Promise<{ reply: Promise<TicketReply> }> {
    let pending = this.pending.get(ticket.id);
    if (pending) {
      if (pending.isFiled && pending.ticket.isLate && !ticket.isLate) await this.inbox.put(ticket);
      this.tryAgain(pending);
    } else {
      this.requireRoom(ticket);
      pending = this.admit(
        ticket,
        ticket.kind === "submissions" ? this.inbox.put(ticket) : Promise.resolve(),
      );
    }
    await pending.stored;
    return { reply: pending.reply };
  }

  async find(key: TicketKey): Promise<{ reply: Promise<TicketReply> } | undefined> {
    const pending = this.pendingFor(key);
    if (pending) {
      await pending.stored;
      return { reply: pending.reply };
    }
    const reply = await this.replies.get(key);
    return reply && { reply: Promise.resolve(reply) };
  }

  /** Stops a check that waits or runs, and says whether there was one. A submission cannot be taken back. */
  cancelCheck(id: string, golfer: string): boolean {
    const pending = this.pendingFor({ id, golfer, kind: "checks" });
    if (!pending) return false;
    this.pending.delete(id);
    pending.cancel.abort();
    return true;
  }

  /** The body of a reply that has no verdict yet. */
  receiptFor(id: string): { id: string; running?: string } {
    return { id, running: this.pending.get(id)?.running };
  }

  get areJudgesRemote(): boolean {
    return this.judges.areRemote;
  }

  /** How many submissions have no verdict yet. */
  get waiting(): number {
    return [...this.pending.values()].filter(({ ticket }) => ticket.kind === "submissions").length;
  }

  /** One golfer's among those. Listing one tells the golfer that its time is fixed, so it must be on disk. */
  waitingFor(golfer: string) {
    const isOwn = ({ ticket, isFiled }: Pending) => isFiled && golferKey(ticket.golfer) === golferKey(golfer);
    return [...this.pending.values()].filter(isOwn).map(rowOf);
  }

  /** For the organiser: checks too, and the judges. */
  async describe() {
    const queue = [...this.pending.values()].map((pending) => {
      const { ticket, faults, fault } = pending;
      const state = pending.retry ? "held" : pending.isStarted ? "judging" : "waiting";
      return { ...rowOf(pending), kind: ticket.kind, golfer: ticket.golfer, state, faults, fault };
    });
    return { queue, workers: await this.judges.workers() };
  }

  /** Whatever is cut short from now on stays in the inbox, and is no fault. */
  close(): void {
    this.isClosed = true;
  }

  private pendingFor({ id, kind, golfer }: TicketKey): Pending | undefined {
    const pending = this.pending.get(id);
    if (pending?.ticket.kind !== kind) return undefined;
    const isOwn = (ticket: Ticket) => golferKey(ticket.golfer) === golferKey(golfer);
    return isOwn(pending.ticket) || isOwn(this.inbox.latest(pending.ticket)) ? pending : undefined;
  }

  private requireRoom({ golfer }: Ticket): void {
    const all = [...this.pending.values()];
    const own = all.filter(({ ticket }) => ticket.golfer === golfer);
    const held = own.filter(({ faults }) => faults > 0).length;
    if (own.length - held >= QUEUE_LIMITS.perGolfer || held >= QUEUE_LIMITS.heldPerGolfer)
      throw new Refusal(
        429,
        `You have ${own.length} solutions waiting. Send this one when one is judged.`,
        5,
      );
    const bytes = all.reduce((sum, { ticket }) => sum + bytesOf(ticket.order), 0);
    if (all.length >= QUEUE_LIMITS.all || bytes >= QUEUE_LIMITS.allMiB * 2 ** 20)
      throw new Refusal(429, "The queue is full. Try again shortly.", 10);
  }

  private admit(ticket: Ticket, stored: Promise<void>): Pending {
    const cancel = new AbortController();
    const pending: Pending = {
      ticket,
      stored,
      cancel,
      faults: 0,
      reply: stored.then(() => {
        pending.isFiled = ticket.kind === "submissions";
        return this.attempt(pending);
      }),
    };
    pending.reply.catch(() => this.pending.delete(ticket.id));
    this.pending.set(ticket.id, pending);
    return pending;
  }

  /** `golf drop` takes a ticket out of the inbox, perhaps from another process. */
  private endDropped(): void {
    for (const pending of this.pending.values()) {
      const { ticket } = pending;
      if (!pending.isFiled || this.inbox.has(ticket)) continue;
      clearTimeout(pending.retry);
      this.pending.delete(ticket.id);
      pending.cancel.abort();
      this.replies.put(ticket, droppedReply(ticket)).catch((error) => this.log(messageOf(error)));
    }
  }

  /** Whether the contest counts on this language, so that a submission in it waits until a judge has it. */
  private isExpected({ challenge, language: id }: Ticket["order"]): boolean {
    const { contest, snapshot } = this.live;
    const language = contest.languages.find((each) => each.id === id);
    return (
      contest.listsLanguages ||
      language?.definition !== undefined ||
      language?.tool.pin !== undefined ||
      snapshot.challenges.get(challenge)?.languages !== undefined ||
      snapshot.usedLanguages.includes(id)
    );
  }

  private tryAgain(pending: Pending): void {
    if (!pending.retry) return;
    clearTimeout(pending.retry);
    pending.retry = undefined;
    pending.isStarted = false;
    pending.ticket = this.inbox.latest(pending.ticket);
    pending.reply = this.attempt(pending);
  }

  private async attempt(pending: Pending): Promise<TicketReply> {
    const { ticket } = pending;
    const { id, kind } = ticket;
    const reply = await untilCurrent(() => this.decide(ticket, pending.cancel.signal)).catch((error) =>
      pending.cancel.signal.aborted ? undefined : this.faultReply(ticket, messageOf(error)),
    );
    // Whoever else waits for the same check finds it gone, and sends it again.
    if (!reply) return kind === "checks" ? { status: 202, body: { id } } : droppedReply(ticket);
    if (reply.status === 202) return reply;
    try {
      if (reply.status < 500 || kind === "checks") {
        await this.replies.put(ticket, reply);
        pending.isFiled = false;
        if (kind === "submissions") await this.inbox.remove(ticket);
        this.pending.delete(id);
        return reply;
      }
    } catch (error) {
      this.log(`Cannot keep the reply to ${id}: ${messageOf(error)}.`);
    }
    const delay = Math.min(FIRST_RETRY_MS * 2 ** pending.faults++, LAST_RETRY_MS);
    pending.retry = setTimeout(() => this.tryAgain(pending), delay);
    return reply;
  }

  /** A seed drawn after a submission arrived is as fresh to it as any, so a rush shares the work of making cases. */
  private seedFor({ kind, order, received }: Ticket): string {
    if (order.options.seed !== undefined || kind === "checks") return order.options.seed ?? freshSeed();
    if (this.drawn.at <= Date.parse(received)) this.drawn = { seed: freshSeed(), at: Date.now() };
    return this.drawn.seed;
  }

  private async decide(ticket: Ticket, cancelled: AbortSignal): Promise<TicketReply | Outdated> {
    const { id, golfer, order } = ticket;
    let secret: string | undefined;
    const withAnswer = () => this.live.store.call("showsReference", order.challenge, golfer);
    const answersOwnInput = order.tryInput !== undefined && (await withAnswer());
    const describe = () => {
      const pending = this.pending.get(id);
      if (pending) pending.isStarted = true;
      const job = this.live.jobFor(ticket, this.judges.areRemote);
      secret = this.live.snapshot.isSeedSecret ? job.standing : undefined;
      return { ...job, seed: this.seedFor(ticket), answersOwnInput };
    };
    const outcome = await this.turns.run(golferKey(golfer), () => {
      cancelled.throwIfAborted();
      return this.judges.judge<JudgeJob>(describe, cancelled, (running) =>
        Object.assign(this.pending.get(id) ?? {}, { running }),
      );
    });
    cancelled.throwIfAborted();
    if (outcome.kind === "refused") return { status: outcome.status, body: { error: outcome.message, id } };
    if (outcome.kind === "fault") {
      const { faults, isResumed } = this.pending.get(id) ?? {};
      // One that has been promised a verdict is never refused afterwards.
      if (outcome.lacksLanguage && !faults && !isResumed && !this.isExpected(order)) {
        const error = `This contest has no judge for ${order.language}. Use another language, or ask the organiser to install it.`;
        return { status: 400, body: { error, id } };
      }
      const cause = outcome.cause === "missing-tool" ? `The server lacks ${order.language}` : undefined;
      return this.faultReply(ticket, outcome.message, cause);
    }
    const report = visibleReport(outcome.report, secret, answersOwnInput && (await withAnswer()));
    const stored = outcome.assessed && (await this.live.record({ ticket, assessed: outcome.assessed }));
    switch (stored?.kind) {
      case undefined:
        return { status: 200, body: { ...report, id } };
      case "placed":
        return this.verdictReply(ticket, { ...report, ...stored.placing });
      case "rejected":
        return this.verdictReply(ticket, rejectionOf(report, stored.assessment));
      case "dropped":
        return droppedReply(ticket);
      case "outdated":
        return stored;
      case "fault":
        return this.faultReply(ticket, stored.message);
    }
  }

  private verdictReply(ticket: Ticket, report: SubmitReport): TicketReply {
    this.log(verdictLine(ticket, report));
    return { status: 200, body: { ...report, id: ticket.id } };
  }

  private faultReply(
    { id, kind, order }: Ticket,
    detail: string,
    cause = "The server could not judge this",
  ): TicketReply {
    if (this.isClosed) return { status: 202, body: { id } };
    const pending = this.pending.get(id);
    if (pending) pending.fault = detail;
    this.log(`Cannot judge ${order.language} for ${order.challenge}: ${detail}`);
    const kept = kind === "submissions" ? " The submission is kept with its time, and will be judged." : "";
    const error = `${cause}, which is no fault of yours. Tell the organiser, whose log has the reason.${kept}`;
    return { status: 503, body: { error, id } };
  }
}
