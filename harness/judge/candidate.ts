import { kindOf } from "../challenge/kinds/index.ts";
import type { AnswerMode } from "../challenge/kinds/kind.ts";
import type { Layout } from "../challenge/layouts.ts";
import { casesOf, type Suite } from "../challenge/suite.ts";
import { MAX_ENTRIES } from "../languages/entries.ts";
import type { FunctionPlan, ProgramPlan } from "../languages/language.ts";
import {
  type Convention,
  type Output,
  readingOf,
  STRING_FORMS,
  STYLES,
  satisfies,
} from "../model/convention.ts";
import type { Signature } from "../model/signature.ts";
import { contains } from "../model/type.ts";
import type { Executable } from "../session/session.ts";
import { type Arrangement, arrangementsOf, compiledParams, ordersOf, rearranged } from "./arrangements.ts";
import { isAboutCodes } from "./character-codes.ts";
import { programInputs } from "./program-inputs.ts";
import { type Reader, readersFor } from "./readers.ts";
import type { SignatureTable } from "./signature-table.ts";
import type { TaskToJudge } from "./task.ts";

/** A source under one plan, and the signatures that it was built for. */
export interface Build {
  executable: Executable;
  signatures: SignatureTable;
}

/** One calling convention of one plan. Each of its calls is read in several ways, one for each of its `readers`. */
export interface Candidate extends Build {
  convention: Convention;
  /** An index into the executable's entries. */
  entry: number;
  /** True for a program, for the likeliest function, for `f`, and for the function that the golfer named. */
  isMainEntry: boolean;
  layout: Layout;
  mode: AnswerMode;
  /** The signature to call the function by. Missing in a challenge of several functions, where each case has its own. */
  signature?: Signature | undefined;
  readers: readonly Reader[];
}

const MAX_ARRANGEMENTS = 48;
/** A program starts afresh for each order of arguments, so one that starts slowly gets only about this much time's worth. */
const REORDERING_MS = 1500;
const MIN_REORDERINGS = 12;
/** Enough to give a program one list of character codes in each usual way. */
const MAX_CODE_INPUTS = 8;

/** A driver reports at most MAX_ENTRIES named functions and as many nameless ones, unless its reply is forged. */
function entriesToTry({ entries }: Executable, named: string | undefined) {
  const main = [0, entries.indexOf("f"), named === undefined ? 0 : entries.indexOf(named)];
  const indexes = new Set([...entries.slice(0, 2 * MAX_ENTRIES).keys(), ...main]);
  return [...indexes]
    .filter((entry) => entry in entries)
    .map((entry) => ({ entry, name: entries[entry], isMainEntry: main.includes(entry) }));
}

/** After the main functions, each other one has its likeliest convention before any has its second, so that the cap is fair. */
function mainEntriesFirst(candidates: Candidate[]): Candidate[] {
  const counts = new Map<number, number>();
  const ranked = candidates.map((candidate) => {
    const rank = (counts.get(candidate.entry) ?? 0) + 1;
    counts.set(candidate.entry, rank);
    return { candidate, rank: candidate.isMainEntry ? 0 : rank };
  });
  return ranked.sort((a, b) => a.rank - b.rank).map(({ candidate }) => candidate);
}

/** In how many ways a function's convention differs from a plain call. */
const departuresIn = ({ style, strings, order, digits, lists }: Convention) =>
  [style !== "plain", strings !== "string", order, digits, lists].filter(Boolean).length;

/** What a solution is given and asked for: a layout of the input, an answer mode, and an arrangement of the arguments. */
interface Presentation {
  layout: Layout;
  mode: AnswerMode;
  arrangement: Arrangement;
}

/** Lists the ways to call a solution that the challenge and the golfer's options allow, likeliest first. */
export class Candidates {
  private readonly presentations: Presentation[];
  private readonly allowsCodes: boolean;
  private readonly readersOf: (outputs: readonly Output[]) => Reader[];

  constructor(
    private readonly task: TaskToJudge,
    private readonly suite: Suite,
    private readonly overrides: Convention,
  ) {
    const { challenge, layouts } = task;
    // A mode with a signature of its own has no place for the arguments of another layout.
    this.presentations = kindOf(challenge)
      .modes(suite, challenge)
      .flatMap((mode) =>
        (mode.signature || mode.argumentsOf ? layouts.slice(0, 1) : layouts).map((layout) => ({
          layout,
          mode,
          arrangement: {},
        })),
      );
    this.allowsCodes = challenge.io === "flexible" && !isAboutCodes(casesOf(suite));
    this.readersOf = readersFor(suite, challenge.io, this.allowsCodes);
  }

  private get isNested(): boolean {
    return this.task.challenge.shape.kind === "several";
  }

  get mayRearrange(): boolean {
    return this.task.challenge.io === "flexible" && !this.isNested;
  }

  private signatureOf({ mode, layout }: Presentation): Signature {
    return mode.signature ?? layout.signature ?? (this.suite.signatures[0] as Signature);
  }

  /** The candidates that take the arguments as they are declared. */
  usual(build: Build): Candidate[] {
    const { plan } = build.executable;
    return plan.kind === "program"
      ? this.programs(build, plan, this.presentations)
      : mainEntriesFirst(this.functions(build, plan, this.presentations));
  }

  /** The candidates that only flexible `io` allows. They are many, so only a source's main function gets them. */
  rearranged(build: Build): Candidate[] {
    const { plan } = build.executable;
    if (plan.kind === "function")
      return this.functions(build, plan, this.rearrangedPresentations())
        .filter(({ isMainEntry }) => isMainEntry)
        .sort((a, b) => departuresIn(a.convention) - departuresIn(b.convention));
    const asCodes = this.presentations
      .filter(
        (shown) =>
          this.allowsCodes && this.signatureOf(shown).params.some((type) => contains(type, "string")),
      )
      .map((shown): Presentation => ({ ...shown, arrangement: { strings: "codes" } }));
    const reordered = this.presentations.flatMap((shown) =>
      ordersOf(this.signatureOf(shown).params.length, this.overrides.order).map((order) => ({
        ...shown,
        arrangement: { order },
      })),
    );
    const maxOrders = Math.max(MIN_REORDERINGS, REORDERING_MS / (plan.startupMs + 5));
    return [
      ...this.programs(build, plan, reordered).slice(0, maxOrders),
      ...this.programs(build, plan, asCodes).slice(0, MAX_CODE_INPUTS),
    ];
  }

  /** What a compiled function must be built for, to be tried with its arguments rearranged. */
  rearrangedSignatures(): Signature[] {
    return this.rearrangedPresentations().flatMap((shown) => this.compiledSignatureOf(shown) ?? []);
  }

  private rearrangedPresentations(): Presentation[] {
    const { order, digits, lists } = this.overrides;
    return this.presentations.flatMap((shown) =>
      arrangementsOf(this.signatureOf(shown).params, this.overrides, this.allowsCodes)
        .filter((arrangement) => satisfies(arrangement, { order, digits, lists }))
        .slice(0, MAX_ARRANGEMENTS)
        .map((arrangement) => ({ ...shown, arrangement })),
    );
  }

  private compiledSignatureOf(shown: Presentation): Signature | undefined {
    const { params: declared, returns } = this.signatureOf(shown);
    const params = compiledParams(shown.arrangement, declared);
    return params && { params, returns };
  }

  private functions(build: Build, plan: FunctionPlan, presentations: Presentation[]): Candidate[] {
    const { isNested } = this;
    const groups = plan.outputs ?? [["return", "stdout", "mutate"]];
    const callable = presentations.flatMap((shown): { shown: Presentation; signature?: Signature }[] => {
      if (isNested) return [{ shown }];
      // An interpreter's driver takes any arguments under any signature.
      const signature =
        plan.compile === undefined ? this.signatureOf(shown) : this.compiledSignatureOf(shown);
      return signature && build.signatures.has(signature) ? [{ shown, signature }] : [];
    });
    return entriesToTry(build.executable, this.overrides.entry).flatMap(({ entry, name, isMainEntry }) =>
      (plan.strings ?? STRING_FORMS).flatMap((strings) =>
        callable.flatMap(({ shown, signature }) => {
          const { layout, mode, arrangement } = shown;
          const params = isNested ? [] : this.signatureOf(shown).params;
          const hasStrings = !arrangement.strings && params.some((type) => contains(type, "string"));
          // Strict `io` forbids passing a string as a list of characters, unless the language has no other kind of string.
          const isConverted =
            this.task.challenge.io === "strict" && strings !== (plan.strings ?? STRING_FORMS)[0];
          if (strings === "chars" && (!hasStrings || isConverted)) return [];
          const usual = isNested
            ? STYLES.slice(0, 2)
            : params.length > 1 && !arrangement.lists
              ? STYLES
              : STYLES.slice(0, 1);
          const mayMutate = params.length > 0 && !arrangement.lists && !mode.signature;
          const isUsable = (output: Output) =>
            output === "return" || (!isNested && (output !== "mutate" || mayMutate));
          return (plan.styles ?? usual).flatMap((style) =>
            groups.flatMap((group) =>
              this.allowed(
                { ...build, entry, isMainEntry, layout, mode, signature },
                { kind: "function", entry: name, style, strings, ...arrangement },
                group.filter(isUsable),
              ),
            ),
          );
        }),
      ),
    );
  }

  private programs(build: Build, plan: ProgramPlan, presentations: Presentation[]): Candidate[] {
    const { io } = this.task.challenge;
    const all = presentations.flatMap((shown) => {
      const { layout, mode, arrangement } = shown;
      const { types } = rearranged(arrangement, this.signatureOf(shown).params);
      const inputs = programInputs(plan, types, mode, io, this.overrides);
      // One exit status cannot answer many cases.
      const outputs: Output[] = mode.split ? ["stdout"] : ["stdout", "exit"];
      return inputs.flatMap((input, rank) =>
        this.allowed(
          { ...build, entry: 0, isMainEntry: true, layout, mode },
          { kind: "program", ...input, ...arrangement },
          outputs,
        ).map((candidate) => ({ candidate, rank })),
      );
    });
    return all.sort((a, b) => a.rank - b.rank).map(({ candidate }) => candidate);
  }

  /** Completes a candidate with the readers that the golfer's options allow. If they allow none, the list is empty. */
  private allowed(
    call: Omit<Candidate, "convention" | "readers">,
    parts: Convention,
    outputs: Output[],
  ): Candidate[] {
    const convention = { ...parts, format: call.layout.name, terms: call.mode.terms };
    const readers = this.readersOf(outputs).filter((reader) =>
      satisfies({ ...convention, ...readingOf(reader) }, this.overrides),
    );
    return readers.length > 0 ? [{ ...call, convention, readers }] : [];
  }
}
