import { type Case, shownInput } from "../challenge/cases.ts";
import { tidyResult } from "../challenge/compare.ts";
import type { Picture } from "../challenge/hooks.ts";
import { kindOf, readingIo } from "../challenge/kinds/index.ts";
import type { Suite } from "../challenge/suite.ts";
import type { Convention } from "../model/convention.ts";
import type { Value } from "../model/type.ts";
import { meterUntil } from "../session/limits.ts";
import { decodeShowingBytes } from "../text/bytes.ts";
import type { Received } from "./asking.ts";
import type { Attempt } from "./attempt.ts";
import { type BinaryParts, withBinaryParts } from "./binary-reports.ts";
import { sizeOfCase, smallestFirst } from "./case-order.ts";
import type { FailedVariant } from "./failed-variant.ts";
import { type Fault, isOverLimit } from "./fault.ts";
import type { TaskToJudge } from "./task.ts";

export interface Failure extends BinaryParts {
  message: string;
  /** Missing when the solution failed before any case, or on a hidden one. */
  input?: Value[];
  /** The same input, exactly as the code got it. */
  received?: Received;
  expected?: Value | null;
  /** The case passes only if the solution fails with an error. */
  expectsError?: boolean;
  actual?: unknown;
  /** The expected answer is only one of the right ones. */
  manyAnswers?: boolean;
  /** The start of what it printed, where that was too much or was not its answer. */
  printed?: string;
  stderr?: string;
  pictures?: Picture[];
  hidden?: boolean;
  variant?: FailedVariant;
}

const SHRINK_MS = 1000;

/** Looks for a smaller case that fails in the same way, for a short while. */
async function smallerFault(failed: Attempt, fault: Fault, item: Case, suite: Suite): Promise<Fault> {
  const size = sizeOfCase(item);
  const smaller = [...suite.fixed, ...suite.random].filter(
    (other) => !failed.passed.has(other) && sizeOfCase(other) < size,
  );
  // Not by the wall clock, so that a loaded machine gives the same report.
  const attempt = failed.again(meterUntil(({ cpuMs, idleMs }) => cpuMs + idleMs > SHRINK_MS));
  const tolerate = ({ verdict }: Fault) => verdict !== fault.verdict && verdict !== "timeout";
  await attempt.run(smallestFirst(smaller), { tolerate });
  attempt.finish();
  return attempt.fault?.verdict === fault.verdict && attempt.fault.item ? attempt.fault : fault;
}

/**
 * Where one run answers many cases, a line too many for one of them spoils a later result. This halves the cases before
 * the one that failed until a single one is left, and runs it alone.
 */
async function earlierInRun({ asked, item }: Fault, attempt: Attempt) {
  let suspects = asked?.mode.joinsInputs ? asked.cases.slice(0, asked.cases.indexOf(item as Case)) : [];
  while (suspects.length > 1) {
    const middle = suspects.length >> 1;
    const later = attempt.again();
    await later.run(suspects.slice(middle));
    later.finish();
    suspects = later.fault ? suspects.slice(middle) : suspects.slice(0, middle);
  }
  const alone = suspects[0] && (await attempt.runAlone(suspects[0]));
  return alone?.fault ? alone : undefined;
}

/** Leaves out all that the solution wrote, and all that a checker may have quoted from it. */
function inOurWords(fault: Fault): Fault {
  const { verdict, fit, item, passesAlone } = fault;
  const plain = verdict === "wrong" ? "gave a wrong answer" : "failed with an error";
  return { verdict, fit, item, passesAlone, message: isOverLimit(fault) ? fault.message : plain };
}

/** Only a case that runs alone has its stderr to itself, and that is where a program says that it ran out of memory. */
export async function withTrueVerdict(fault: Fault, attempt: Attempt): Promise<Fault> {
  const { plan, language } = attempt.candidate.executable;
  if (fault.verdict !== "error" || !fault.item || plan.kind !== "program" || !language.outOfMemory)
    return fault;
  const alone = await attempt.runAlone(fault.item);
  return alone.fault?.verdict === "memory-limit" ? alone.fault : fault;
}

/**
 * Turns the first fault that was met into the one to report. Unless `terse`, that is a small one, with its stderr. On a
 * secret suite it shows nothing from a session that met other cases, since a solution can repeat every input that it has seen.
 */
export async function explained(
  found: Fault,
  attempt: Attempt | undefined,
  suite: Suite,
  { terse, isSecret }: { terse: boolean; isSecret: boolean },
): Promise<Fault> {
  const first = attempt ? await withTrueVerdict(found, attempt) : found;
  if (
    terse ||
    first.sampled ||
    !attempt ||
    !first.item ||
    first.item.origin === "hidden" ||
    isOverLimit(first)
  )
    return isSecret ? inOurWords(first) : { ...first, readable: first.readable && !terse };
  const small = await smallerFault(attempt, first, first.item, suite);
  const own = await attempt.runAlone(small.item as Case);
  const earlier = own.fault ? undefined : await earlierInRun(small, attempt);
  const [fault, alone] = [earlier?.fault ?? small, earlier ?? own];
  if (!alone.fault) return { ...(isSecret ? inOurWords(fault) : fault), passesAlone: true };
  const stderr = decodeShowingBytes(alone.stderr);
  if (!isSecret) return { ...fault, stderr };
  return alone.fault.verdict === fault.verdict ? { ...alone.fault, stderr } : inOurWords(fault);
}

function aloneNote({ passesAlone }: Fault, convention: Convention | undefined): string {
  if (!passesAlone) return "";
  const who = convention?.kind === "function" ? "a function must be reusable, and" : "a program must";
  return `, but passes this case when it runs alone; ${who} give the same result every time`;
}

export async function failureOf(fault: Fault, task: TaskToJudge, convention?: Convention): Promise<Failure> {
  const { item, asked, message, actual, readable, printed, stderr } = fault;
  // The solution wrote the message too, and could have put the input in it.
  if (item?.origin === "hidden")
    return {
      message: isOverLimit(fault) ? `${message}, on a hidden case` : "failed a hidden case",
      hidden: true,
    };
  if (!item) return { message, printed, stderr: stderr || undefined };
  const [drawn] = readable ? await task.draw([{ item, output: actual as Value }]) : [];
  const pictures = fault.sampled ? [fault.sampled.counts] : drawn;
  const failure: Failure = {
    input: shownInput(item),
    // In a nested call, the input is the call itself.
    received: item.call === undefined ? asked?.received() : undefined,
    expected: item.expected === undefined ? null : tidyResult(item.expected, readingIo(task.challenge)),
    expectsError: item.error,
    actual: actual ?? null,
    message: message + (kindOf(task.challenge).usesOutcomes ? "" : aloneNote(fault, convention)),
    manyAnswers: (task.hasChecker && !item.error && !kindOf(task.challenge).ownSource) || undefined,
    printed,
    stderr: stderr || undefined,
    pictures: pictures?.length ? pictures : undefined,
  };
  return withBinaryParts(failure, task, item, readable ? actual : undefined);
}
