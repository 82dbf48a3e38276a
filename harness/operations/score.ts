import type { Contest } from "../contest/contest.ts";
import { withSandbox } from "../contest/contest.ts";
import { readyForFinal } from "../contest/finality.ts";
import { hiddenCasesNotice } from "../contest/hidden-cases.ts";
import { contestNotices } from "../contest/notices.ts";
import { previewState, publishState, withBoardLock } from "../contest/publish.ts";
import type { Scoreboard } from "../contest/ranking/scoreboard.ts";
import { isUnfinished } from "../contest/refutations/offers.ts";
import { revealSeedSecret } from "../contest/reveal-secret.ts";
import type { ContestState } from "../contest/state.ts";
import { readContestState } from "../contest/state.ts";
import { arrivalAt } from "../contest/submissions/admit.ts";
import { keepFile, keepRejudged } from "../contest/submissions/keep.ts";
import { KeepsChangingError, type Outdated, untilCurrent } from "../contest/submissions/outdated.ts";
import { languageOf } from "../contest/submissions/submission.ts";
import { assumeWrites, makeWrites } from "../contest/submissions/writes.ts";
import { PUBLIC } from "../contest/visibility/access.ts";
import { viewOf } from "../contest/visibility/view.ts";
import { ChallengeError, type HarnessError, InputError } from "../errors.ts";
import { byCodePoint } from "../text/phrases.ts";
import type { ScoreOptions, VerdictChange } from "./score-options.ts";
import type { Due, Round } from "./score-round.ts";
import { inspectTools } from "./score-tools.ts";

export interface ScoreReport {
  judged: number;
  changes: VerdictChange[];
  /** Whether scoreboard.json changed, or with `check` would have. */
  changed: boolean;
  notices: string[];
  /** What could not be judged: a malformed challenge (`input`), or a broken one or a broken tool (`harness`). */
  faults: { kind: "input" | "harness"; message: string }[];
  scoreboard: Scoreboard;
}

const ON_DISK = { locked: withBoardLock, apply: makeWrites, publish: publishState };
/** For `check`, which writes nothing and so needs no lock. */
const IN_MEMORY: typeof ON_DISK = {
  locked: async (_, work) => work(),
  apply: assumeWrites,
  publish: previewState,
};

const boardFor = ({ check }: ScoreOptions) => (check ? IN_MEMORY : ON_DISK);

function allDue({ challenges, faults }: ContestState, everything: boolean): Due[] {
  return challenges.flatMap((state) => {
    const { challenge } = state;
    if (faults.has(challenge.id)) return [];
    return state.due(everything).map((stored) => ({ challenge, terms: state.terms(), stored }));
  });
}

/** Lays new verdicts over a later reading of the files, so that what happened meanwhile is kept. */
async function keepAll({ challenges }: ContestState, round: Round, started: string, options: ScoreOptions) {
  const states = new Map(challenges.map((state) => [state.challenge.id, state]));
  const changes: VerdictChange[] = [];
  let outdated: Outdated | undefined;
  for (const { before, assessed } of round.results) {
    const state = states.get(before.challenge);
    if (!state) continue;
    const arrival = arrivalAt(state.challenge, started);
    const decision = await ("prepared" in before
      ? keepRejudged(state, assessed, before)
      : keepFile(state, assessed, before, arrival, { forgetsFinal: options.rejudge }));
    if (!decision) continue;
    const { kept, writes } = decision;
    boardFor(options).apply(state, writes);
    if (kept.kind === "outdated") outdated = kept;
    if (kept.kind !== "stored") continue;
    const { file, record } = kept.submission;
    const from = "record" in before ? before.record.verdict : null;
    if (from !== record.verdict) changes.push({ file, from, to: record.verdict, reason: record.reason });
  }
  return { changes, outdated };
}

const describeFault = (error: InputError | HarnessError) => ({
  kind: error instanceof InputError ? ("input" as const) : ("harness" as const),
  message: error.message,
});

async function readState(contest: Contest, { check }: ScoreOptions): Promise<ContestState> {
  const state = await readContestState(contest);
  if (check || !state.offers().all.some((offer) => offer.finalCase && isUnfinished(offer))) return state;
  await (await import("../contest/refutations/final-dispute.ts")).endOutdatedDisputes(state);
  return readContestState(contest);
}

async function scoreOnce(contest: Contest, options: ScoreOptions, started: string) {
  const { locked, publish } = boardFor(options);
  // With nothing to judge, one reading is enough.
  const { state, wanted, published } = await locked(contest, async () => {
    const state = await readState(contest, options);
    const wanted = allDue(state, options.rejudge ?? false);
    return { state, wanted, published: wanted.length === 0 && publish(state) };
  });
  const { missing, notices } = await inspectTools(state, wanted);
  const due = wanted.filter(({ stored }) => !missing.has(languageOf(stored)));
  // A verdict that cannot be made again stands, unless the very task is to repeat the whole result.
  const mustRepeat = options.rejudge && options.check;
  const unjudged = [
    ...wanted.flatMap(({ stored }) =>
      "record" in stored && !mustRepeat ? [] : (missing.get(languageOf(stored)) ?? []),
    ),
    ...state.challenges
      .filter((each) => options.rejudge && each.lacksHiddenCases())
      .map(({ challenge }) => new ChallengeError(hiddenCasesNotice(challenge))),
  ];

  let round: Round = { results: [], problems: [], faults: [] };
  if (due.length > 0) {
    const [{ Runner }, { judgeRound }] = await Promise.all([
      import("../runner/runner.ts"),
      import("./score-round.ts"),
    ]);
    const runner = await Runner.open(contest);
    notices.unshift(...runner.notices);
    round = await judgeRound(runner, due, options.onProgress).finally(() => runner.close());
  }
  const outcome = published
    ? { changes: [], outdated: undefined, latest: state, ...published }
    : await locked(contest, async () => {
        const latest = await readContestState(contest);
        return {
          latest,
          ...(await keepAll(latest, round, started, options)),
          ...publish(latest),
        };
      });
  const unreadable = state.challenges.flatMap((each) => each.rejected().problems);
  return {
    ...outcome,
    stored: state.stored,
    judged: round.results.length,
    notices: [...notices, ...contestNotices(state), ...unreadable, ...round.problems],
    faults: [...state.faults.values(), ...new Set(unjudged), ...round.faults].map(describeFault),
  };
}

type Pass = Awaited<ReturnType<typeof scoreOnce>>;

/** Gives nothing if no entry waits for the final cases. */
async function finalPass({ latest, stored }: Pass, options: ScoreOptions): Promise<Pass | undefined> {
  const { contest } = latest;
  if (!latest.challenges.some((state) => readyForFinal(state, latest.offers().all).length > 0))
    return undefined;
  const { faults, ...judged } = await (await import("./final-judging.ts")).judgeFinals(latest, options);
  const { locked, publish } = boardFor(options);
  const published = await locked(contest, async () => {
    const state = options.check ? latest : await readContestState(contest);
    return { ...publish(state), notices: [...judged.notices, ...contestNotices(state)] };
  });
  return { ...judged, ...published, faults: faults.map(describeFault), outdated: undefined, latest, stored };
}

/** From each file's first verdict to its last. One that ends as it began is left out. */
function netChanges(passes: Pass[]): VerdictChange[] {
  const net = new Map<string, VerdictChange>();
  for (const change of passes.flatMap(({ changes }) => changes))
    net.set(change.file, { ...change, from: (net.get(change.file) ?? change).from });
  return [...net.values()].filter(({ from, to }) => from !== to).sort((a, b) => byCodePoint(a.file, b.file));
}

/** Judges what changed, runs the final cases of closed challenges, and rebuilds the scoreboard. */
export async function score(given: Contest, options: ScoreOptions = {}): Promise<ScoreReport> {
  const contest = withSandbox(given, options.sandbox ?? "required");
  const started = new Date().toISOString();
  const passes: Pass[] = [];
  const addPass = async () => {
    const pass = await scoreOnce(contest, options, started);
    passes.push(pass);
    return pass.outdated;
  };
  /** Gives the fault of a challenge that never stays as it is. */
  const scoreUntilCurrent = () =>
    untilCurrent(addPass).then(
      () => [],
      (error) => {
        if (error instanceof KeepsChangingError) return [describeFault(error)];
        throw error;
      },
    );
  let restless = await scoreUntilCurrent();
  const first = passes[0] as Pass;
  // A server does its own final judging, on its workers.
  const hasFinals = contest.finalCases > 0 && !contest.isLive;
  const hasNewSeeds = hasFinals && !options.check && (await revealSeedSecret(viewOf(first.latest, PUBLIC)));
  if (hasNewSeeds) restless = await scoreUntilCurrent();
  const last = passes.at(-1) as Pass;
  const final = hasFinals ? await finalPass(last, options) : undefined;
  if (final) passes.push(final);
  const faults = [...last.faults, ...restless, ...(final?.faults ?? [])];
  return {
    judged: passes.reduce((sum, pass) => sum + pass.judged, 0),
    changes: netChanges(passes),
    notices: [...new Set(passes.flatMap((pass) => pass.notices))],
    faults: [...new Map(faults.map((fault) => [fault.message, fault])).values()],
    scoreboard: (final ?? last).scoreboard,
    // Judging again may take a board away from its final state, and back.
    changed: final ? !first.stored.holds(final.scoreboard) : passes.some((pass) => pass.changed),
  };
}
