import type { Case } from "../challenge/cases.ts";
import { tidyResult } from "../challenge/compare.ts";
import { kindOf, readingIo } from "../challenge/kinds/index.ts";
import type { Given, Kind, Share } from "../challenge/kinds/kind.ts";
import { isIntList } from "../model/fit.ts";
import { typeText, type Value } from "../model/type.ts";
import { describeEnding, detailOf, hasSucceeded, parsePayload, type Reply } from "../session/protocol.ts";
import type { Code } from "../session/session.ts";
import { asUtf8 } from "../solution/code-page.ts";
import { clip, grouped } from "../text/phrases.ts";
import type { Asked } from "./asking.ts";
import { Claims } from "./claims.ts";
import { Drawings, drawingFault, type ImagesOfReply } from "./drawings.ts";
import { breachFault, type Fault, FIT, startOf } from "./fault.ts";
import { givenThrough, hasChangedArgument, isBlank, shownGiven, valueIn } from "./observation.ts";
import { isLoose, type Reader } from "./readers.ts";
import type { TaskToJudge } from "./task.ts";

const MAX_RETURNED = 4000;

export interface Answered {
  reply: Reply;
  asked: Asked;
  /** Where the result is an image, once it has been decoded. */
  images?: ImagesOfReply | undefined;
}

/** One graded case. `faults` has an item for each reader, which is missing where the result is right under that reader. */
export interface Graded extends Answered {
  item: Case;
  faults: (Fault | undefined)[];
}

/** One reader's view of one run. */
interface View extends Answered {
  reader: Reader;
  given: Given;
  /** What went wrong in the call itself. It only decides the verdict if the output is not right. */
  trouble: Fault | undefined;
}

/** One case's part of the output, read as a value. `claim` is its index among the values that go to be compared. */
interface Reading extends Share {
  value: Value | undefined;
  claim: number | undefined;
}

/** Gives a case's fault, once its claims have been compared. */
type Pending = (objections: (string | undefined)[]) => Fault | undefined;

function troubleIn(reply: Reply): Fault | undefined {
  const { status } = reply;
  if (hasSucceeded(reply)) return undefined;
  if (!["error", "misfit", "refused"].includes(status))
    return { verdict: "error", message: describeEnding(reply), fit: FIT.failed };
  const message = clip(String(parsePayload(detailOf(reply))), 2000);
  return { verdict: "error", message, fit: status === "misfit" ? FIT.none : FIT.failed };
}

/** Whether the function threw or the process exited with a failure. A call that does not fit is neither. */
const hasFailed = ({ status, payload }: Reply) =>
  status === "error" || (["exit", "spent", "died"].includes(status) && /^[1-9]\d*$/.test(payload));

/** A list of ints reads the same under every rule, so equal text saves parsing and comparing a large one. */
const spellsExpected = (reply: Reply, { expected, signature }: Case) =>
  reply.status === "ok" &&
  isIntList(expected, signature.returns) &&
  detailOf(reply) === JSON.stringify(expected);

/** Decides whether replies are right. This is the only place where a result meets its expected answer. */
export class Grader {
  private readonly kind: Kind;
  /** Its source is in UTF-8, as a checker and the test for a quine expect. */
  readonly solution: Code;
  /** Where the result is an image. */
  readonly drawings: Drawings | undefined;

  constructor(
    readonly task: TaskToJudge,
    private readonly asGiven: Code,
  ) {
    this.kind = kindOf(task.challenge);
    this.drawings = task.images && new Drawings(task.images);
    this.solution = { ...asGiven, source: asUtf8(asGiven.source, asGiven.language.codePage) };
  }

  forTask(task: TaskToJudge): Grader {
    return new Grader(task, this.asGiven);
  }

  /** Whether a case has several right results, among which a solution must choose at random. */
  get isSampling(): boolean {
    return this.kind.usesOutcomes === true;
  }

  /**
   * A fast path: counts the replies at the start of the batch that are plainly right, once only one reader is left.
   * It stops at the first that is wrong or unusual, and `grade` takes the rest.
   */
  countPlainPasses(batch: readonly Answered[], readers: readonly Reader[]): number {
    const [reader] = readers;
    if (
      !reader ||
      readers.length > 1 ||
      reader.output === "mutate" ||
      this.task.hasChecker ||
      this.drawings ||
      this.kind.ownSource
    )
      return 0;
    const firstOther = batch.findIndex(({ reply, asked }) => {
      const item = asked.cases[0] as Case;
      if (asked.mode.split || item.error || troubleIn(reply) || this.limitFault(reply, reader)) return true;
      if (reader.output === "return" && spellsExpected(reply, item)) return false;
      const given = givenThrough(reader.output, reply, asked, this.task.challenge.io);
      const value = this.valueOf(item, given, reader);
      return value === undefined || !this.task.isExpected(item, value);
    });
    return firstOther < 0 ? batch.length : firstOther;
  }

  private valueOf({ expected, signature }: Case, given: Given, reader: Reader): Value | undefined {
    const { challenge } = this.task;
    return valueIn(given, reader, signature.returns, {
      io: readingIo(challenge),
      unordered: challenge.compare === "unordered",
      expected,
      dialect: this.solution.language,
    });
  }

  /** A row for each case of each run. A checker is called once for them all. */
  async grade(batch: readonly Answered[], readers: readonly Reader[]): Promise<Graded[]> {
    const claims = new Claims();
    const pending = batch.map((answered) => {
      // Sampling counts the claims, so each run must make its own.
      if (this.isSampling) claims.startAfresh();
      return readers.map((reader) => this.read(answered, reader, claims));
    });
    const objections = await this.task.objections(claims.all, this.solution);
    return batch.flatMap(({ reply, asked }, run) =>
      asked.cases.map((item, index) => {
        const faults = readers.map(({ output }, reader) => {
          const fault = pending[run]?.[reader]?.[index]?.(objections);
          if (!fault) return undefined;
          return {
            ...fault,
            item,
            asked,
            printed: output === "stdout" ? fault.printed : startOf(reply.printed),
          };
        });
        return { reply, asked, item, faults };
      }),
    );
  }

  private limitFault(reply: Reply, { output }: Reader): Fault | undefined {
    const { limits } = this.task.challenge;
    if (reply.breach) return breachFault(reply.breach, limits, reply.printed);
    const isTooLong = output !== "stdout" && detailOf(reply).length > limits.outputKiB * 1024 + 2;
    if (!isTooLong) return undefined;
    const returned = parsePayload(detailOf(reply));
    const actual = clip(typeof returned === "string" ? returned : detailOf(reply), MAX_RETURNED);
    return { ...breachFault("output", limits), actual };
  }

  /** Reads one reply through one reader, and gives a pending result for each case that the reply answers. */
  private read({ reply, asked, images }: Answered, reader: Reader, claims: Claims): Pending[] {
    const { cases, mode } = asked;
    const trouble = troubleIn(reply);
    const overLimit = this.limitFault(reply, reader) ?? drawingFault(images?.get(reader.output));
    if (overLimit && !(mode.isEndless && reader.output === "stdout")) return cases.map(() => () => overLimit);
    if (reply.status === "misfit" || reply.status === "refused") return cases.map(() => () => trouble);
    const given = givenThrough(reader.output, reply, asked, this.task.challenge.io);
    const view = { reply, asked, images, reader, given, trouble: overLimit ?? trouble };
    const split = mode.split?.(given, cases, !view.trouble);
    return cases.map((item, index): Pending => {
      if (item.error) return () => (hasFailed(reply) ? undefined : this.missingError(view));
      const shares = split?.[index] ?? [{ item, given }];
      if (typeof shares === "string") return () => view.trouble ?? this.wrong(view, given, undefined, shares);
      const readings = shares.map((share) => this.readShare(share, view, claims));
      return (objections) => {
        const objectionTo = ({ claim }: Reading) => (claim === undefined ? "" : objections[claim]);
        const bad = readings.find((reading) => objectionTo(reading) !== undefined);
        if (!bad) return undefined;
        if (bad.item === item) return this.wrongAnswer(view, bad, objectionTo(bad) as string);
        const place = `gave a wrong term at place ${grouped(Number(bad.item.input[0]))}, counted from 0`;
        return this.wrong(view, given, undefined, place, FIT.answered);
      };
    });
  }

  private readShare(
    { item, given }: Share,
    { reader, reply, asked, images, trouble }: View,
    claims: Claims,
  ): Reading {
    const { expected } = item;
    const { ownSource } = this.kind;
    if (ownSource?.isGivenBy(given, this.solution.source))
      return { item, given, value: expected, claim: claims.add(item, expected as Value) };
    const value = images ? images.get(reader.output)?.image : this.valueOf(item, given, reader);
    // If a call failed without changing its argument, that argument is no answer, even if it equals the expected one.
    const isLeftAlone = reader.output === "mutate" && trouble && !hasChangedArgument(reply, asked);
    const isAnswer = value !== undefined && !isLeftAlone && !ownSource;
    return { item, given, value, claim: isAnswer ? claims.add(item, value) : undefined };
  }

  private isUnused({ reader, reply, asked }: View, given: Given): boolean {
    return reader.output === "mutate" ? !hasChangedArgument(reply, asked) : isBlank(given);
  }

  private wrong(
    view: View,
    given: Given,
    value: Value | undefined,
    message: string,
    fit?: Fault["fit"],
  ): Fault {
    const readable = value !== undefined && !isLoose(view.reader);
    const io = readingIo(this.task.challenge);
    const usualFit = this.isUnused(view, given) ? FIT.none : value === undefined ? FIT.failed : FIT.answered;
    const actual = readable ? tidyResult(value, io) : shownGiven(given);
    return { verdict: "wrong", message, fit: fit ?? usualFit, actual, readable };
  }

  private missingError(view: View): Fault {
    const how = view.reply.status === "ok" ? "thrown an error" : "exited with a failure";
    const fit = this.isUnused(view, view.given) ? FIT.failed : FIT.answered;
    return view.trouble ?? this.wrong(view, view.given, undefined, `should have ${how}`, fit);
  }

  private wrongAnswer(view: View, reading: Reading, objection: string): Fault {
    const { trouble, reply, reader } = view;
    const { given, value } = reading;
    const fault = this.wrong(view, given, value, objection || this.complaintAbout(view, reading));
    const isUnused = fault.fit === FIT.none;
    // What a function printed before it threw is more likely debugging than an answer.
    const isTroubleClearer = isUnused || value === undefined || reply.status === "error";
    if (!trouble || reader.output === "exit" || !isTroubleClearer) return fault;
    return { ...trouble, actual: isUnused ? undefined : fault.actual };
  }

  private complaintAbout({ reader, reply, images }: View, { item, given, value }: Reading): string {
    if (reader.output === "exit") return describeEnding(reply);
    if (reader.truth === "consistent")
      return "did not give one value for every true case and another for every false one";
    const problem = images?.get(reader.output)?.problem;
    if (problem && !isBlank(given)) return `${"printed" in given ? "printed" : "gave"} ${problem}`;
    const isNull = reply.status === "ok" && detailOf(reply) === "null";
    const returnedNull = `returned ${this.solution.language.nullWord ?? "nothing"}`;
    const notOfType = `something that is not of type ${typeText(item.signature.returns)}`;
    if ("returned" in given) {
      if (isNull && reader.output === "return") return returnedNull;
      return `gave ${value === undefined ? notOfType : "a wrong answer"}`;
    }
    const isSilent = item.signature.returns.kind === "bytes" ? value === "" : isBlank(given);
    if (isSilent) return "printed nothing";
    if (value !== undefined) return "printed a wrong answer";
    return `${isNull ? `${returnedNull}, and ` : ""}printed ${notOfType}`;
  }
}
