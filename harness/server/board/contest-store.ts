import { join } from "node:path";
import type { Description, Summary } from "../../challenge/describe.ts";
import { summarize } from "../../challenge/describe.ts";
import type { ChallengeState } from "../../contest/challenge-state.ts";
import type { Contest } from "../../contest/contest.ts";
import { openContest, rememberSettings } from "../../contest/contest.ts";
import { cachedDescription } from "../../contest/descriptions.ts";
import { termsOf } from "../../contest/fingerprint.ts";
import { golferKey } from "../../contest/golfer.ts";
import type { Announcement } from "../../contest/messages/announcements.ts";
import { contestNotices } from "../../contest/notices.ts";
import { profileOf } from "../../contest/people/roster.ts";
import { withBoardLock } from "../../contest/publish.ts";
import type { HistoryItem } from "../../contest/ranking/history.ts";
import { firstOfEach } from "../../contest/ranking/rank.ts";
import type { InputResult } from "../../contest/refutations/doubt.ts";
import type { Offer } from "../../contest/refutations/offers.ts";
import { readRefutations } from "../../contest/refutations/refutations.ts";
import { revealSeedSecret } from "../../contest/reveal-secret.ts";
import { ensureSeedSecret, hasUnpublishedSecret } from "../../contest/secret.ts";
import type { ContestState } from "../../contest/state.ts";
import { readContestState } from "../../contest/state.ts";
import type { FinalVerdict } from "../../contest/submissions/keep-final.ts";
import type { Audience } from "../../contest/visibility/access.ts";
import { accessOf, PUBLIC, steadySpan } from "../../contest/visibility/access.ts";
import type { SentSubmission } from "../../contest/visibility/challenge-view.ts";
import { type ChallengeView, historyItemOf } from "../../contest/visibility/challenge-view.ts";
import type { RefuteReport } from "../../contest/visibility/refutation-view.ts";
import { refuteReport } from "../../contest/visibility/refutation-view.ts";
import type { ContestView } from "../../contest/visibility/view.ts";
import { viewOf } from "../../contest/visibility/view.ts";
import { blameOf, InputError, messageOf } from "../../errors.ts";
import { hashOf } from "../../files/hash.ts";
import { fileStamp } from "../../files/stamp.ts";
import { hasClosed } from "../../model/period.ts";
import { takeOffer } from "../../operations/organiser/offers.ts";
import type { SandboxMode } from "../../sandbox/modes.ts";
import { loadSite } from "../../web/site.ts";
import type { ActionName } from "../admin/action-names.ts";
import * as further from "./further-store.ts";
import type { AssessedTicket, StoreOutcome } from "./keep-batch.ts";
import { keepBatch } from "./keep-batch.ts";
import type { ChallengeSnapshot, Snapshot } from "./snapshot.ts";
import { noticeStamp, quickStamp, rulesStamp, settingsStamp, solutionsStamp } from "./stamps.ts";

interface Reading {
  state: ContestState;
  /** The moment that decides what is visible. */
  now: number;
  solutionsStamp: string;
  snapshot: Snapshot;
  site?: ReturnType<typeof loadSite>;
}

/** Does all the reading and writing of the contest's folder. `look` and `record` are called one at a time. */
export class ContestStore {
  private last: Reading | undefined;
  private readonly arriving = new Set<{ challenge: string }>();

  constructor(
    private readonly root: string,
    private readonly sandbox: SandboxMode,
  ) {}

  /** A new snapshot, unless nothing has changed. */
  async look(force: boolean): Promise<Snapshot | undefined> {
    const { last, root } = this;
    const isCurrent =
      !force &&
      last?.snapshot.settingsStamp === settingsStamp(root) &&
      last.snapshot.quickStamps[0] === quickStamp(root, last.snapshot.closed.length > 0) &&
      last.solutionsStamp === solutionsStamp(root);
    return isCurrent ? undefined : this.read();
  }

  async record(batch: AssessedTicket[]): Promise<{ snapshot: Snapshot; outcomes: StoreOutcome[] }> {
    return withBoardLock({ root: this.root }, async () => {
      let outcomes: StoreOutcome[] = [];
      const snapshot = await this.read(async (state) => {
        outcomes = await keepBatch(state, batch);
      });
      snapshot.quickStamps[1] = fileStamp(join(this.root, "scoreboard.json"));
      return { snapshot, outcomes };
    });
  }

  async page(path: string, audience: Audience) {
    const site = await this.site();
    return { page: await site.get(path, audience), problems: site.problems() };
  }

  async missingPage(path: string): Promise<string> {
    return (await this.site()).missing(path);
  }

  async list(): Promise<Summary[]> {
    const { state, now } = await this.reading();
    const sound = viewOf(state, PUBLIC, now).challenges.filter(({ id }) => !state.faults.has(id));
    return Promise.all(sound.map(({ challenge }) => summarize(challenge)));
  }

  async show(id: string): Promise<Description | undefined> {
    const shown = (await this.shownTo(PUBLIC)).find((each) => each.id === id);
    return shown && cachedDescription(shown.challenge);
  }

  async history(golfer: string, audience: Audience): Promise<HistoryItem[]> {
    return (await this.shownTo(audience)).flatMap((each) => each.versionsBy(golfer).map(historyItemOf));
  }

  /** Whether this golfer may have the reference's answer to an input of their own. */
  async showsReference(challenge: string, golfer: string): Promise<boolean> {
    const challenges = await this.shownTo({ role: "golfer", golfer });
    return challenges.some((each) => each.id === challenge && each.showsReference());
  }

  /** What a golfer has sent, rejected or not, as far as this audience may read its source. */
  async submissionsOf(golfer: string, audience: Audience): Promise<SentSubmission[]> {
    const challenges = await this.shownTo(audience);
    return challenges.flatMap((each) => each.sent(golfer).map(({ shown }) => shown));
  }

  async announcements(): Promise<Announcement[]> {
    const { state, now } = await this.reading();
    return viewOf(state, PUBLIC, now).announcements();
  }

  /** The names and groups that the public boards show. */
  async golfers() {
    const { state, now } = await this.reading();
    const view = viewOf(state, PUBLIC, now);
    const rows = view.challenges.flatMap(({ board }) => [...board.entries, ...board.unranked]);
    return firstOfEach([...view.standings, ...rows], ({ golfer }) => golferKey(golfer)).map(({ golfer }) => {
      const { displayName, groups = [] } = profileOf(this.root, golfer);
      return { golfer, displayName, groups };
    });
  }

  /** An error loses its blame on the way to the server, so the golfer's own is given as a value. */
  async offer(offered: Parameters<typeof takeOffer>[1]): Promise<Offer | { refusal: string }> {
    this.arriving.add(offered);
    try {
      return await takeOffer(this.open([]), offered);
    } catch (error) {
      if (blameOf(error) !== "golfer") throw error;
      return { refusal: messageOf(error) };
    } finally {
      this.arriving.delete(offered);
    }
  }

  async offerReport(golfer: string, id: number): Promise<RefuteReport | undefined> {
    const { state, now } = await this.reading();
    const offer = state
      .offers()
      .all.find((each) => each.id === id && golferKey(each.golfer ?? "") === golferKey(golfer));
    return offer && refuteReport(this.root, accessOf({ role: "golfer", golfer }, now, state.contest), offer);
  }

  async nextOffer(challenge: string) {
    return further.nextOffer((await this.reading()).state, challenge);
  }

  keepOffer(id: number, result: InputResult | { refusal: string }) {
    return further.keepOffer(this.open([]), id, result);
  }

  async rankedEntries(challenge: string) {
    return further.rankedEntries((await this.reading()).state, challenge);
  }

  async awaitingFinal() {
    const { state, now } = await this.reading();
    return further.entriesAwaitingFinal(state, now);
  }

  keepFinal(challenge: string, verdict: FinalVerdict) {
    return further.keepFinal(this.open([]), challenge, verdict);
  }

  /** One of the organiser's operations, on the files as they are now. */
  async organise(name: ActionName, args: unknown): Promise<unknown> {
    const { runAction } = await import("../admin/actions.ts");
    return runAction({ ...this.open([]), actor: "console" }, name, args);
  }

  private async site() {
    const reading = await this.reading();
    const { now, state } = reading;
    reading.site ??= loadSite(state.contest, { live: true, now, state });
    return reading.site;
  }

  private async shownTo(audience: Audience): Promise<ChallengeView[]> {
    const { state, now } = await this.reading();
    return viewOf(state, audience, now).challenges;
  }

  private async reading(): Promise<Reading> {
    if (!this.last) await this.look(true);
    return this.last as Reading;
  }

  /** A slip in the organiser's files must not stop a contest that is under way, or reveal anything. */
  private open(problems: string[]): Contest {
    const before = this.last?.state.contest;
    try {
      rememberSettings(this.root);
    } catch (error) {
      // Without the copy, only the settings in memory can be trusted.
      if (before) return { ...before, problem: messageOf(error) };
      problems.push(messageOf(error));
    }
    try {
      return openContest(this.root, { live: true, sandbox: this.sandbox });
    } catch (error) {
      if (!before || !(error instanceof InputError)) throw error;
      return { ...before, problem: error.message };
    }
  }

  private async read(change?: (state: ContestState) => Promise<void>): Promise<Snapshot> {
    const { root, last } = this;
    // Stamped first, so that an edit during the reading is seen by the next look.
    const stamps = {
      open: quickStamp(root, false),
      closed: quickStamp(root, true),
      notices: noticeStamp(root),
      rules: rulesStamp(root),
    };
    const scoreboardStamp = fileStamp(join(root, "scoreboard.json"));
    const [settings, solutions] = [settingsStamp(root), solutionsStamp(root)];
    const problems: string[] = [];
    const seen =
      last &&
      [...last.state.challenges.map(({ challenge }) => challenge), ...last.state.absent].map(({ id }) => id);
    const state = await readContestState(this.open(problems), { seen, arriving: this.arriving });
    await change?.(state);
    const now = Date.now();
    const view = viewOf(state, PUBLIC, now);
    await tendSeedSecret(state, view, now).catch((error) => problems.push(messageOf(error)));
    const isSeedSecret = hasUnpublishedSecret(root);
    const span = steadySpan(
      [...state.challenges.map(({ challenge }) => challenge), ...state.absent],
      now,
      state.contest,
    );
    const records = state.challenges.flatMap(({ submissions }) =>
      submissions.map(({ file, record }) => [
        file,
        record.id,
        record.verdict,
        record.submitted,
        record.arrived,
        record.disqualified,
      ]),
    );
    const closed = view.challenges.flatMap(({ id, closed }) => (closed ? [id] : []));
    const digest = hashOf(
      settings,
      stamps.notices,
      `${span.from} ${span.until} ${view.awaited()}`,
      JSON.stringify(records),
    );
    const isAsBefore =
      last?.snapshot.settingsStamp === settings && last.snapshot.isSeedSecret === isSeedSecret;
    const snapshot: Snapshot = {
      digest,
      settingsStamp: settings,
      quickStamps: [closed.length > 0 ? stamps.closed : stamps.open, scoreboardStamp],
      rulesStamp: stamps.rules,
      span,
      scoreboard: JSON.stringify(view.scoreboard()),
      challenges: isAsBefore ? last.snapshot.challenges : new Map(state.challenges.map(snapshotOf)),
      closed,
      phase: view.phase(),
      awaitingFinal: view.awaitingFinal(),
      offeredFor: [...new Set(further.runningOffers(state).map(({ challenge }) => challenge))],
      refuted: [...new Set(readRefutations(root).all.map(({ challenge }) => challenge))],
      usedLanguages: [
        ...new Set(
          state.challenges.flatMap(({ submissions }) => submissions.map(({ record }) => record.language)),
        ),
      ],
      isFrozen: view.frozen !== undefined,
      isSeedSecret,
      problems: [
        ...problems,
        ...[...state.faults.values()].map(({ message }) => message),
        ...contestNotices(state),
      ],
    };
    const site = last?.snapshot.digest === digest ? last.site : undefined;
    this.last = { state, now, solutionsStamp: solutions, snapshot, site };
    return snapshot;
  }
}

function snapshotOf({ challenge }: ChallengeState): [string, ChallengeSnapshot] {
  const { id, opens, closes, draft, limits } = challenge;
  const allowed =
    (challenge.languages ?? challenge.dialects) && challenge.allowed.map((language) => language.id);
  const languages = challenge.languages && allowed;
  return [
    id,
    { opens, closes, draft, terms: termsOf(challenge), sourceKiB: limits.sourceKiB, languages, allowed },
  ];
}

/** Makes the standing seeds' secret while a close is still to come, and publishes it once anyone may see it. */
async function tendSeedSecret({ contest, challenges }: ContestState, view: ContestView, now: number) {
  const { root } = contest;
  if (view.showsSeedSecret) return void (await revealSeedSecret(view));
  const isCloseToCome = challenges.some(({ challenge }) => challenge.closes && !hasClosed(challenge, now));
  if (isCloseToCome && !hasUnpublishedSecret(root)) await ensureSeedSecret(root);
}
