import type { Output } from "../model/convention.ts";
import { type Fault, FIT } from "./fault.ts";
import type { Graded } from "./grading.ts";
import { hasChangedArgument } from "./observation.ts";
import { isLoose, type Reader } from "./readers.ts";

/** How one reader dropped out. */
interface Loss {
  reader: Reader;
  fault: Fault;
  /** The cases that had passed by then. */
  passes: number;
}

/** Some loose reader always fits the first few answers by chance. A report only names one that fitted this many. */
const LOOSE_EVIDENCE = 6;

const clearest = (losses: Loss[]) =>
  losses.reduce((best, loss) =>
    (loss.passes - best.passes || loss.fault.fit - best.fault.fit) > 0 ? loss : best,
  );

/** The readers that could still be the solution's. Each drops out at the first case that it reads as wrong. */
export class ReaderPool {
  private readonly losses: Loss[] = [];
  private readonly outputsSeen = new Set<Output>(["return", "pointer", "exit"]);

  constructor(public readers: readonly Reader[]) {}

  /** Drops the readers that failed a case, and gives the fault if none is left. `asRead` are the readers that graded it. */
  record(
    graded: Graded,
    asRead: readonly Reader[],
    passes: number,
    tolerate?: (fault: Fault) => boolean,
  ): Fault | "tolerated" | undefined {
    const { reply, asked, faults } = graded;
    const lost = this.readers.flatMap((reader) => {
      const fault = faults[asRead.indexOf(reader)];
      return fault ? { reader, fault, passes } : [];
    });
    const last = lost.length === this.readers.length ? clearest(lost) : undefined;
    if (last && tolerate?.(last.fault)) return "tolerated";
    this.losses.push(...lost);
    if (last) this.readers = [last.reader];
    else if (lost.length > 0)
      this.readers = this.readers.filter((one) => !lost.some(({ reader }) => reader === one));
    this.noteOutputs(reply, asked);
    return last?.fault;
  }

  /** Remembers which ways of answering the solution has been seen to use. */
  noteOutputs(reply: Graded["reply"], asked: Graded["asked"]): void {
    const { outputsSeen } = this;
    if (reply.printed.length > 0) outputsSeen.add("stdout");
    const mayMutate = !outputsSeen.has("mutate") && this.readers.some(({ output }) => output === "mutate");
    if (mayMutate && hasChangedArgument(reply, asked)) outputsSeen.add("mutate");
  }

  get hasLosses(): boolean {
    return this.losses.length > 0;
  }

  /** Whether all that is left to read is an argument that has never changed. */
  get isOnlyUnchanged(): boolean {
    return !this.outputsSeen.has("mutate") && this.readers.every(({ output }) => output === "mutate");
  }

  /** Whether it reads an argument that has never changed, or what a function returns that also prints. */
  isSideEffect({ output }: Reader): boolean {
    const { outputsSeen } = this;
    return output === "mutate" ? !outputsSeen.has(output) : output !== "stdout" && outputsSeen.has("stdout");
  }

  /**
   * Printing nothing can read as an empty list, and an untouched argument can equal the answer. Passes of that kind
   * do not count towards a failed attempt, and an argument that never changed is not accepted as a result.
   */
  settle(fault: Fault | undefined, passes: number): Pick<Loss, "fault" | "passes"> | undefined {
    const isSeen = ({ output }: Reader) => this.outputsSeen.has(output);
    if (!fault) {
      const winners = this.readers.filter((reader) => isSeen(reader) || reader.output === "stdout");
      if (winners.length > 0) {
        this.readers = winners;
        return undefined;
      }
    }
    // A failure to load, or a hang, is the same under every reader.
    if (fault && (!fault.item || fault.hung))
      return { fault, passes: this.readers.some(isSeen) ? passes : 0 };
    const isCredible = ({ reader, passes }: Loss) => !isLoose(reader) || passes >= LOOSE_EVIDENCE;
    const credible = this.losses.some(isCredible) ? this.losses.filter(isCredible) : this.losses;
    if (credible.length === 0)
      return { fault: { verdict: "wrong", message: "never changed its argument", fit: FIT.none }, passes: 0 };
    const best = clearest(credible.map((loss) => (isSeen(loss.reader) ? loss : { ...loss, passes: 0 })));
    this.readers = [best.reader];
    return best;
  }
}
