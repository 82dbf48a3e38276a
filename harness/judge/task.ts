import type { Case } from "../challenge/cases.ts";
import type { Hook } from "../challenge/code-files.ts";
import type { Definition } from "../challenge/definition.ts";
import type { Picture } from "../challenge/hooks.ts";
import type { Layout } from "../challenge/layouts.ts";
import type { OutcomeList } from "../challenge/outcomes.ts";
import type { Claim } from "../challenge/own-code.ts";
import type { Suite } from "../challenge/suite.ts";
import type { VariantList } from "../challenge/variant-code.ts";
import type { ImageDecoder } from "../model/image/decoder.ts";
import type { Signature } from "../model/signature.ts";
import type { Value } from "../model/type.ts";
import type { Code } from "../session/session.ts";

/** What the judge needs of a challenge: its rules, its cases as data, and its own code. `Task` says what each part does. */
export interface TaskToJudge {
  readonly challenge: Pick<
    Definition,
    "shape" | "kind" | "fair" | "separator" | "io" | "compare" | "limits" | "unit"
  >;
  readonly fixed: readonly Case[];
  readonly layouts: readonly Layout[];
  readonly notices: readonly string[];
  readonly hasChecker: boolean;
  readonly images?: ImageDecoder | undefined;
  readonly commonSignatures: readonly Signature[] | undefined;
  suite(seed: string): Promise<Suite>;
  par(): Promise<number | null>;
  caseFrom(input: unknown): Case;
  isExpected(item: Case, output: Value): boolean;
  objections(claims: readonly Claim[], solution: Code): Promise<(string | undefined)[]>;
  violations(cases: readonly Case[]): Promise<(string | undefined)[]>;
  solve(cases: readonly Case[]): Promise<Value[] | undefined>;
  draw(claims: readonly Claim[]): Promise<Picture[][]>;
  has(hook: Hook): boolean;
  without(hook: Hook): TaskToJudge;
  outcomeLists(cases: readonly Case[]): Promise<(OutcomeList | null)[]>;
  variants(solution: Code): Promise<VariantList>;
  score(solution: Code, size: number, results: readonly Claim[]): Promise<number>;
}

/** The same task, with some of its members replaced. */
export const taskWith = (task: TaskToJudge, changes: Partial<TaskToJudge>): TaskToJudge =>
  Object.create(task, Object.getOwnPropertyDescriptors(changes));
