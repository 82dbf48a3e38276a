import { type Case, shownInput } from "../challenge/cases.ts";
import type { Given } from "../challenge/kinds/kind.ts";
import { ChallengeError, SolutionError } from "../errors.ts";
import { readReturned } from "../model/codec/result.ts";
import type { Convention } from "../model/convention.ts";
import type { Value } from "../model/type.ts";
import { describeEnding, detailOf, hasSucceeded, parsePayload } from "../session/protocol.ts";
import type { Host } from "../session/session.ts";
import { decodeShowingBytes } from "../text/bytes.ts";
import { clip } from "../text/phrases.ts";
import type { Received } from "./asking.ts";
import { Attempt } from "./attempt.ts";
import { type BinaryParts, withBinaryParts } from "./binary-reports.ts";
import type { Candidate } from "./candidate.ts";
import { probesOf } from "./case-order.ts";
import { breachFault } from "./fault.ts";
import { type Answered, type Graded, Grader } from "./grading.ts";
import { withJudge } from "./judge-seeds.ts";
import { givenThrough, shownGiven } from "./observation.ts";
import type { Reader } from "./readers.ts";
import type { Report, SolutionReport } from "./report.ts";
import type { TaskToJudge } from "./task.ts";

/** What a solution did with the golfer's own input. */
export interface Tried extends BinaryParts {
  input: Value[];
  /** The same input, exactly as the code got it. */
  received?: Received;
  /** What a function returned, or left in an argument if that is how it answers. */
  returned?: unknown;
  printed?: string;
  /** Where it gives a list of terms, the one at the place that was asked for. */
  term?: unknown;
  stderr?: string;
  /** How it failed: an error, an exit status or a limit. */
  error?: string;
  /** The reference's answer. */
  expected?: Value;
  /** Missing where nothing can tell, or where that is secret. */
  isRight?: boolean;
}

/** A usual report on the challenge's cases, with what happened on the golfer's own input. */
export interface TriedReport extends Report {
  tried?: Tried;
}

const MAX_SHOWN = 16_000;
const MAX_SHOWN_ENDLESS = 60;

/** Keeps the reply to one run. Unless it `compares`, the challenge's checker never sees that. */
class Recorder extends Grader {
  answered: Answered | undefined;
  compares = false;

  override countPlainPasses(): number {
    return 0;
  }

  override async grade(batch: readonly Answered[], readers: readonly Reader[]): Promise<Graded[]> {
    this.answered ??= batch[0];
    return this.compares ? super.grade(batch, readers) : [];
  }
}

function errorIn({ reply, asked }: Answered, task: TaskToJudge): string | undefined {
  const { status, breach } = reply;
  if (breach)
    return asked.mode.isEndless && reply.printed.length > 0
      ? undefined
      : breachFault(breach, task.challenge.limits).message;
  if (hasSucceeded(reply)) return undefined;
  const isThrown = status === "error" || status === "misfit";
  return isThrown ? clip(String(parsePayload(detailOf(reply))), 2000) : describeEnding(reply);
}

const shownText = (bytes: Uint8Array, length = MAX_SHOWN) =>
  clip(decodeShowingBytes(bytes.subarray(0, 4 * length + 4)), length) || undefined;

/** A value to show. If it is too long, this gives the start of its JSON as text. */
function shownValue(given: Given): unknown {
  const value = shownGiven(given);
  const text = JSON.stringify(value) ?? "";
  return text.length > MAX_SHOWN ? clip(text, MAX_SHOWN) : value;
}

function returnedIn(
  { reply, asked }: Answered,
  { convention, readers }: Candidate,
  task: TaskToJudge,
): unknown {
  const { output } = readers[0] as Reader;
  if (convention.kind === "program" || output === "stdout" || reply.status !== "ok" || reply.breach)
    return undefined;
  const given = givenThrough(output, reply, asked, task.challenge.io);
  const { returns } = (asked.cases[0] as Case).signature;
  const bytes = returns.kind === "bytes" && "returned" in given && readReturned(given.returned, returns);
  return shownValue(typeof bytes === "string" ? { returned: bytes } : given);
}

function termIn({ reply, asked }: Answered, { mode, readers }: Candidate, task: TaskToJudge): unknown {
  if (!mode.terms) return undefined;
  const given = givenThrough((readers[0] as Reader).output, reply, asked, task.challenge.io);
  const shares = mode.split?.(given, asked.cases, !reply.breach)[0];
  return typeof shares === "object" && shares[0] ? shownValue(shares[0].given) : undefined;
}

/** Gives nothing if the reference fails, as it may: it was only written for the challenge's own cases. */
async function referenceAnswer(task: TaskToJudge, item: Case): Promise<Value | undefined> {
  try {
    return (await task.solve([item]))?.[0];
  } catch (error) {
    if (error instanceof ChallengeError) return undefined;
    throw error;
  }
}

async function hasOutcomes(task: TaskToJudge, item: Case): Promise<boolean> {
  try {
    await task.outcomeLists([item]);
    return task.has("outcomes");
  } catch (error) {
    if (error instanceof ChallengeError) return false;
    throw error;
  }
}

/** Lends `work` the way to call the solution that `convention` names, built for this input too. */
async function withCandidate(
  host: Host,
  task: TaskToJudge,
  { solution, report }: SolutionReport,
  [convention, item]: [Convention, Case],
  work: (candidate: Candidate) => Promise<Tried>,
): Promise<Tried | undefined> {
  const whole = await task.suite(report.seed);
  // A few visible cases tell apart the functions that one convention fits, such as Java's choices of types.
  const fixed = probesOf(whole);
  const declared = task.commonSignatures ?? [...fixed, item].map(({ signature }) => signature);
  const options = { only: convention, terse: true, maxTimeouts: 1 };
  return withJudge(host, task, solution, declared, options, async (judge) => {
    await judge.judge({ ...whole, fixed, random: [], hidden: [] });
    return judge.latest && work(judge.latest.candidate);
  });
}

/**
 * Runs a judged solution on one more input, by the convention of its report, in a sandbox that has seen no case.
 * Without `withAnswer`, neither the reference nor the checker meets the input.
 */
export async function withTried(
  host: Host,
  task: TaskToJudge,
  checked: SolutionReport,
  own: Case,
  withAnswer: boolean,
): Promise<TriedReport> {
  const { report, solution } = checked;
  const { convention } = report;
  const input = shownInput(own);
  const tried =
    convention &&
    (await withCandidate(host, task, checked, [convention, own], async (candidate) => {
      if (candidate.mode.terms && candidate.mode.split && Number(own.input[0]) < 0)
        throw new SolutionError("Your input cannot be used: a list of terms has no place below 0.");
      const expected = withAnswer ? await referenceAnswer(task, own) : undefined;
      const recorder = new Recorder(task, solution);
      recorder.compares = expected !== undefined || (withAnswer && (await hasOutcomes(task, own)));
      const { fault, stderr } = await new Attempt(candidate, recorder).runAlone({ ...own, expected });
      const { answered } = recorder;
      if (!answered) return { input, error: fault?.message, stderr: shownText(stderr) };
      const { output } = candidate.readers[0] as Reader;
      const drawn = answered.images?.get(output);
      const outcome: Tried = {
        input,
        received: own.call === undefined ? answered.asked.received() : undefined,
        returned: returnedIn(answered, candidate, task),
        printed: shownText(answered.reply.printed, candidate.mode.isEndless ? MAX_SHOWN_ENDLESS : MAX_SHOWN),
        term: termIn(answered, candidate, task),
        stderr: shownText(stderr),
        error: errorIn(answered, task) ?? (drawn?.problem && `gave ${drawn.problem}`),
        expected,
        isRight: recorder.compares ? !fault : undefined,
      };
      return withBinaryParts(outcome, task, { ...own, expected }, drawn?.image);
    }));
  return { ...report, tried: tried ?? { input, error: "the source could not be loaded, so it was not run" } };
}
