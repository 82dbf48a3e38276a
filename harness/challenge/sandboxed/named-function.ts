import type { FunctionPlan, Language } from "../../languages/language.ts";
import { whyOnlyPrograms } from "../../languages/plans.ts";
import type { Signature } from "../../model/signature.ts";
import type { Value } from "../../model/type.ts";
import { isScalar, withoutNull } from "../../model/type.ts";
import { askEach } from "../../runner/ask-each.ts";
import { callRequest } from "../../session/protocol.ts";
import type { CallOptions, Executable } from "../../session/session.ts";
import type { Case } from "../cases.ts";
import type { SandboxedFile } from "./file.ts";
import { resultIn } from "./results.ts";

/** The function in a file that is named for its role, such as `check` in check.py. */
export class NamedFunction {
  private readonly options: CallOptions;
  /** The first signature that the function has not refused. */
  private fitting = 0;
  /** Which of the entries with its name to call. Perl lists a function twice, once for each context. */
  private context = 0;

  /** Several signatures differ only in how many of the last parameters they leave out. */
  constructor(
    private readonly file: SandboxedFile,
    private readonly language: Language,
    private readonly name: string,
    private readonly signatures: Signature[],
    private readonly isReadable: (result: unknown) => boolean = () => true,
  ) {
    this.options = file.callOptions(signatures, name);
  }

  /** Starts it ahead of its first call, which is where a failure shows. */
  prepare(): void {
    this.file.code.use(this.options, (all) => this.load(all)).catch(() => {});
  }

  private async load(executables: Executable[]): Promise<{ executable: Executable; entries: number[] }> {
    const { file, language, name } = this;
    const executable = executables.find(({ plan }) => plan.kind === "function");
    if (!executable) {
      const cannot = whyOnlyPrograms(language, this.signatures)
        ? "cannot hold these types in"
        : "cannot run it as";
      throw file.fault(
        `must be a function, and ${language.name} ${cannot} one. Write it in another language`,
      );
    }
    const opened = await executable.open();
    if ("failure" in opened) throw file.loadFault(opened.failure);
    executable.release(opened.session, "loaded");
    // Any other name may be a helper's, and a helper taken for the checker could pass everything.
    const wanted = executable.entries.includes(name) ? name : "";
    const entries = executable.entries.flatMap((found, at) => (found === wanted ? [at] : []));
    if (entries.length === 0) throw file.fault(`defines no function named ${name}, or fails before it does`);
    return { executable, entries };
  }

  /** The result of each call, as its driver gave it. `cases` are those behind the calls, to say which one failed. */
  async callEach(calls: readonly (readonly Value[])[], cases?: readonly Case[]): Promise<unknown[]> {
    if (calls.length === 0) return [];
    return this.file.code.use(this.options, async (executables) => {
      const { executable, entries } = await this.load(executables);
      for (;;) {
        const asked = await askEach(executable, calls.length, (plan, index) =>
          this.request(plan as FunctionPlan, entries[this.context] ?? 0, calls[index] ?? []),
        );
        if ("failure" in asked) throw this.file.loadFault(asked.failure);
        const { replies, failed } = asked;
        if (!failed) {
          const results = replies.map((reply) => resultIn(reply));
          if (this.context + 1 >= entries.length || results.every(this.isReadable)) return results;
          this.context++;
        } else if (failed.reply.status === "misfit" && this.fitting + 1 < this.signatures.length)
          this.fitting++;
        else throw await this.file.callFault(executable, failed, cases?.[replies.length - 1]);
      }
    });
  }

  private request(plan: FunctionPlan, entry: number, args: readonly Value[]): string {
    const { params: types, returns } = this.signatures[this.fitting] as Signature;
    // C cannot return a list, and writes it to a buffer.
    const isWritten = plan.outputs?.flat().includes("pointer") && !isScalar(withoutNull(returns));
    return callRequest(plan, {
      entry,
      signature: this.fitting,
      style: "plain",
      strings: "string",
      outputs: [isWritten ? "pointer" : "return"],
      args: args.slice(0, types.length),
      types,
    });
  }
}
