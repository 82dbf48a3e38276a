// The one fixed list of conventions that a search walks. It comes in parts, since a source must be loaded before its
// functions are known, and compiled again before it can take other types.

import type { Suite } from "../challenge/suite.ts";
import { type Convention, satisfies } from "../model/convention.ts";
import type { Signature } from "../model/signature.ts";
import type { Executable } from "../session/session.ts";
import { isRearranged } from "./arrangements.ts";
import { type Candidate, Candidates } from "./candidate.ts";
import { SignatureTable } from "./signature-table.ts";
import type { TaskToJudge } from "./task.ts";

/** In each part of the list. It bounds the time that a solution which always hangs can take. */
export const MAX_CONVENTIONS = 96;
/** The most further lists of types that a function is compiled for. */
const MAX_REBUILT_SIGNATURES = 12;

/** A source, ready to be called. */
export interface Builds {
  /** Likeliest first. */
  executables: Executable[];
  signatures: SignatureTable;
  /** Plans the source again, for other signatures. */
  rebuild?(signatures: readonly Signature[]): Promise<Executable[]>;
}

export interface Part {
  executable: Executable;
  /** Only once the executable has been opened. */
  candidates(): Candidate[];
}

/** Which conventions are listed. */
export interface Choice {
  /** The parts of the convention that are fixed. */
  overrides: Convention;
  /** Only those that take the arguments as declared, or only those that rearrange them. By default both. */
  arguments?: "declared" | "rearranged";
}

/** The choice of one known convention. It leaves several candidates where those differ in no option, as Java's types do. */
export const choiceOf = (convention: Convention): Choice => ({
  overrides: convention,
  arguments: isRearranged(convention) ? "rearranged" : "declared",
});

const isCompiledFunction = ({ plan }: Executable) => plan.kind === "function" && plan.compile !== undefined;

/** The usual conventions of each plan come first, so that those of flexible `io` cost a usual answer nothing. */
export async function* conventionList(
  task: TaskToJudge,
  suite: Suite,
  builds: Builds,
  choice: Choice,
): AsyncGenerator<Part> {
  const { overrides } = choice;
  const all = new Candidates(task, suite, overrides);
  const partOf = (
    executable: Executable,
    signatures: SignatureTable,
    list: "usual" | "rearranged",
  ): Part => ({
    executable,
    candidates: () => all[list]({ executable, signatures }).slice(0, MAX_CONVENTIONS),
  });
  const executables = builds.executables.filter(({ plan }) =>
    satisfies({ kind: plan.kind }, { kind: overrides.kind }),
  );
  if (choice.arguments !== "rearranged")
    yield* executables.map((each) => partOf(each, builds.signatures, "usual"));
  if (choice.arguments === "declared" || !all.mayRearrange) return;
  yield* executables.map((each) => partOf(each, builds.signatures, "rearranged"));
  const lacking = new SignatureTable(
    all.rearrangedSignatures().filter((each) => !builds.signatures.has(each)),
  );
  const added = new SignatureTable(lacking.all.slice(0, MAX_REBUILT_SIGNATURES));
  if (!builds.rebuild || added.all.length === 0 || !executables.some(isCompiledFunction)) return;
  const rebuilt = (await builds.rebuild(added.all)).filter(isCompiledFunction);
  yield* rebuilt.map((each) => partOf(each, added, "rearranged"));
}
