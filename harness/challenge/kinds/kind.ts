import type { Language } from "../../languages/language.ts";
import type { Convention } from "../../model/convention.ts";
import type { Io } from "../../model/io.ts";
import type { Signature } from "../../model/signature.ts";
import type { Value } from "../../model/type.ts";
import type { Case } from "../cases.ts";
import type { Shape } from "../shape.ts";
import type { Suite } from "../suite.ts";

/** What a solution gave, before it is read as a type. */
export type Given = { printed: Uint8Array } | { returned: unknown };

/** The part of what was given that answers one case. */
export interface Share {
  item: Case;
  given: Given;
}

/** One way in which a kind lets a solution answer. Whatever it leaves out is as in a plain challenge. */
export interface AnswerMode {
  /** Its name in a convention, where the kind has several. */
  terms?: Convention["terms"];
  /** What a function takes and gives, where that is not as declared. */
  signature?: Signature;
  /** A program gets the input of each of a run's cases as one argument, or one line. */
  joinsInputs?: boolean;
  /** The output never ends, so what came before a limit stopped it still counts. */
  isEndless?: boolean;
  /** Groups the cases that one run answers together. */
  runsOf?(cases: readonly Case[]): Case[][];
  argumentsOf?(args: readonly Value[]): Value[];
  /** How many items of a lazy result to compute. */
  take?(run: readonly Case[]): number | undefined;
  /** For each case of the run, the shares that must be right, its own first; or else what is amiss. */
  split?(given: Given, run: readonly Case[], hasEnded: boolean): (Share[] | string)[];
}

/** The keys of challenge.json that a kind's modes go by. */
export interface KindRules {
  io?: Io | undefined;
  separator?: string | undefined;
}

/** How a kind of challenge differs from the plain one, where each case is one call. */
export interface Kind {
  /** Whether a challenge of this kind is incomplete without cases or a generator. */
  needsCases: boolean;
  /** Why this signature does not suit the kind, with the fix; nothing if it does. */
  objectionTo(shape: Shape): string | undefined;
  /** Likeliest first. */
  modes(suite: Suite, rules: KindRules): AnswerMode[];
  /** The signatures that its modes call a function by, besides the declared one. */
  signatures?(declared: Signature): Signature[];
  takesOnlyPrograms?: boolean;
  /** Whether `outcomes.*` says which results are right. In any other kind, such a file is not run. */
  usesOutcomes?: boolean;
  /** Where the answer is the solution's own source. Such a solution may not read its file. */
  ownSource?: {
    suiteFor(suite: Suite, source: Uint8Array): Suite;
    /** Why this source can be no answer, whatever it gives. */
    objectionTo(source: Uint8Array, language?: Pick<Language, "literal">): string | undefined;
    isGivenBy(given: Given, source: Uint8Array): boolean;
  };
}
