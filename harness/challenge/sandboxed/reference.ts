import type { Value } from "../../model/type.ts";
import type { CallOptions, Executable } from "../../session/session.ts";
import { disagreement } from "../answers.ts";
import type { Case } from "../cases.ts";
import { agrees } from "../compare.ts";
import { withDecodedImages } from "../image/decoding.ts";
import type { Reference } from "../own-code.ts";
import type { SandboxedFile } from "./file.ts";
import { callOnEach, type Outcome, type ReferenceCall, USUAL_NAME, waysToCall } from "./reference-calls.ts";

const PROBES = 8;

type Tried = Outcome & { way: ReferenceCall };

/** Of ways that gave no written answer, the one that is meant. A helper must not stand in for a function that threw. */
function likeliest(tried: Tried[]): Tried | undefined {
  const likely = tried.filter(({ isUnlikely }) => !isUnlikely);
  const [first, ...rest] = likely.length > 0 ? likely : tried;
  const isSameCode = ({ way }: Tried) => way.kind === first?.way.kind && way.name === first.way.name;
  return (first?.fault && rest.find((other) => isSameCode(other) && !other.fault)) || first;
}

/** A reference in any language: a function of any name, or a whole program. */
export class SandboxedReference implements Reference {
  readonly label: string;
  readonly isCostly = true;
  private options: CallOptions | undefined;
  private way: ReferenceCall | undefined;

  /** `written` are the challenge's fixed and hidden cases, which show how to call it. */
  constructor(
    private readonly file: SandboxedFile,
    private readonly written: readonly Case[],
    private readonly hasChecker: boolean,
  ) {
    this.label = file.label;
  }

  prepare(): void {
    this.run([]).catch(() => {});
  }

  async solve(cases: readonly Case[]): Promise<Value[]> {
    return cases.length === 0 ? [] : this.run(cases);
  }

  private async run(cases: readonly Case[]): Promise<Value[]> {
    const probes = this.probesFor(cases);
    if (probes.length === 0) return [];
    const options = this.optionsFor([...probes, ...cases]);
    return this.file.code.use(options, async (executables) => {
      this.way ??= await this.findWay(
        executables,
        options,
        await withDecodedImages(this.file.challenge, probes),
      );
      const { way } = this;
      const executable = executables.find(({ plan }) => plan.kind === way.kind) as Executable;
      const { answers, fault } = await callOnEach(this.file, executable, options, way, cases);
      if (fault) throw await fault();
      return answers;
    });
  }

  private probesFor(cases: readonly Case[]): Case[] {
    const solvable = this.written.filter(({ error }) => !error);
    const answered = solvable.filter(({ expected }) => expected !== undefined);
    return ([answered, solvable].find(({ length }) => length > 0) ?? cases).slice(0, PROBES);
  }

  /** In a challenge of several functions, new cases may have shapes that the running driver was not built for. */
  private optionsFor(cases: readonly Case[]): CallOptions {
    const wanted = [...new Set(cases.map(({ signature }) => signature))];
    if (!this.options || !wanted.every((signature) => this.options?.signatures.includes(signature)))
      this.options = this.file.callOptions(wanted, USUAL_NAME);
    return this.options;
  }

  /** The first probe whose written answer is not the one given, or -1. */
  private firstMiss(probes: readonly Case[], answers: Value[]): number {
    const { compare, io } = this.file.challenge;
    return probes.findIndex(
      ({ expected }, at) => expected !== undefined && !agrees(expected, answers[at] as Value, compare, io),
    );
  }

  private async findWay(
    executables: Executable[],
    options: CallOptions,
    probes: readonly Case[],
  ): Promise<ReferenceCall> {
    const { file } = this;
    const [first] = probes as readonly [Case];
    const tried: Tried[] = [];
    for (const executable of executables) {
      const { kind } = executable.plan;
      if (kind === "program" && first.signature.tree) continue;
      const opened = await executable.open();
      if ("failure" in opened) {
        const fault = () => file.loadFault(opened.failure);
        tried.push({ way: { kind }, answers: [], fault, isUnlikely: true });
        continue;
      }
      executable.release(opened.session, "loaded");
      for (const way of waysToCall(executable, first.input.length > 0)) {
        const outcome = { ...(await callOnEach(file, executable, options, way, probes)), way };
        tried.push(outcome);
        if (outcome.fault || this.firstMiss(probes, outcome.answers) >= 0) continue;
        if (first.expected !== undefined || (!outcome.isUnlikely && likeliest(tried) === outcome)) return way;
      }
    }
    const best = likeliest(tried);
    if (!best) throw file.fault("cannot be called with this signature");
    if (best.fault) throw await best.fault();
    const miss = this.firstMiss(probes, best.answers);
    // With a checker there may be many right answers.
    if (miss < 0 || this.hasChecker) return best.way;
    throw disagreement(file.challenge, file.name, probes[miss] as Case, best.answers[miss] as Value);
  }
}
