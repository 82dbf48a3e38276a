import { type Case, inputText } from "../../../challenge/cases.ts";
import type { Hook } from "../../../challenge/code-files.ts";
import { InputReader } from "../../../challenge/input-reader.ts";
import type { OwnCode } from "../../../challenge/own-code.ts";
import { Referee } from "../../../challenge/referee.ts";
import type { Rules } from "../../../challenge/rules.ts";
import type { Suite } from "../../../challenge/suite.ts";
import type { ChallengeError } from "../../../errors.ts";
import type { TaskToJudge } from "../../../judge/task.ts";
import type { Language } from "../../../languages/language.ts";
import type { PlayCase, PlayData } from "../data.ts";
import { pageLanguage } from "./languages.ts";
import { loadOwnCode } from "./own-code.ts";
import type { Workers } from "./workers.ts";

const DISPENSABLE = [
  ["check", "checker"],
  ["validate", "validator"],
  ["variants", "variants"],
  ["score", "score"],
  ["picture", "painter"],
] as const;

/** A challenge as a page holds it. Its one suite came as data. */
export class PageTask extends Referee implements TaskToJudge {
  private constructor(
    readonly data: PlayData,
    rules: Rules,
    reader: InputReader,
    code: OwnCode,
    readonly fixed: readonly Case[],
    private readonly random: readonly Case[],
  ) {
    super(rules, reader, code);
  }

  static async load(data: PlayData, workers: Workers): Promise<PageTask> {
    // One that cannot run here is only ever named.
    const languages = data.languages.map(
      (named) => (named.isBuiltIn && pageLanguage(named.id)) || (named as unknown as Language),
    );
    const rules = { ...data.rules, workspace: { languages } };
    const reader = new InputReader(rules.shape);
    const rows = new Map<string, PlayCase>();
    const casesOf = (origin: "fixed" | "random") =>
      data[origin].map((row): Case => {
        const item = { ...reader.fromInput(row.input, origin), expected: row.expected, error: row.error };
        rows.set(inputText(item), row);
        return item;
      });
    const [fixed, random] = [casesOf("fixed"), casesOf("random")];
    const code = await loadOwnCode(data, rules, workers, { written: fixed, rows });
    return new PageTask(data, rules, reader, code, fixed, random);
  }

  get notices(): string[] {
    return this.data.notices;
  }

  /** The same challenge, with these parts of its code replaced. */
  withCode(changes: OwnCode): PageTask {
    const { data, challenge, reader, code, fixed, random } = this;
    return new PageTask(data, challenge, reader, { ...code, ...changes }, fixed, random);
  }

  without(hook: Hook): PageTask {
    return this.withCode({ [hook]: undefined });
  }

  /** Nothing if the error is not that of a part which judging can do without. */
  withoutPartBlamedIn({ message }: ChallengeError): PageTask | undefined {
    const { data, challenge, reader, code, fixed, random } = this;
    for (const [part, key] of DISPENSABLE) {
      if (!code[key] || !message.startsWith(code[key].label)) continue;
      const leftOut = { ...data.leftOut, [part]: "does not run in a browser" };
      return new PageTask(
        { ...data, leftOut },
        challenge,
        reader,
        { ...code, [key]: undefined },
        fixed,
        random,
      );
    }
    return undefined;
  }

  async par(): Promise<number | null> {
    return this.data.par;
  }

  async suite(): Promise<Suite> {
    const { data, fixed, random } = this;
    const signatures = this.signaturesOf(this.reader);
    return {
      seed: data.seed,
      orderKey: Uint8Array.from(data.orderKey),
      fixed,
      random,
      hidden: [],
      signatures,
    };
  }
}
