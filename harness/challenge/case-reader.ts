import { join } from "node:path";
import { ChallengeError, InputError, isForeseen } from "../errors.ts";
import { type JsonFile, readJson } from "../files/json.ts";
import { pathText } from "../files/schema.ts";
import { fitValue, Misfit } from "../model/fit.ts";
import type { Signature } from "../model/signature.ts";
import { once } from "../once.ts";
import { didYouMean } from "../text/suggest.ts";
import { CallShapes } from "./calls.ts";
import type { CaseFiles } from "./case-files.ts";
import { answerInFile, caseFilesIn, inputInFile } from "./case-files.ts";
import type { Case } from "./cases.ts";
import { type Challenge, hasFile, labelOf } from "./challenge.ts";
import { fileFor, hasReference } from "./code-files.ts";
import { InputMisfit, InputReader } from "./input-reader.ts";
import { kindOf } from "./kinds/index.ts";

/** Reads a challenge's cases from its files. */
export class CaseReader extends InputReader {
  /** The key under which a case gives its input. */
  readonly key: "input" | "call";
  private readonly canLackAnswers = once(
    () =>
      hasReference(this.challenge) ||
      fileFor(this.challenge, "check") !== undefined ||
      kindOf(this.challenge).usesOutcomes === true ||
      !kindOf(this.challenge).needsCases,
  );

  constructor(
    private readonly challenge: Challenge,
    calls?: Signature | CallShapes,
  ) {
    super(challenge.shape, calls);
    this.key = challenge.shape.kind === "one" ? "input" : "call";
  }

  /** A reader for further cases, which leaves this one as it is. */
  copy(): CaseReader {
    return new CaseReader(this.challenge, this.calls instanceof CallShapes ? this.calls.copy() : this.calls);
  }

  private fromFile(file: JsonFile, written: unknown, index: number, origin: Case["origin"]): Case {
    const fail = (path: (string | number)[], message: string) =>
      file.errorAt([index, ...path], `case ${index + 1}: ${message}`);
    if (typeof written !== "object" || written === null || Array.isArray(written)) {
      throw fail([], `must be an object with "${this.key}" and "expected".`);
    }
    const keys = [this.key, "expected", "error", "note"];
    const unknown = Object.keys(written).find((key) => !keys.includes(key));
    if (unknown)
      throw fail(
        [unknown],
        `unknown key "${unknown}".${didYouMean(unknown, keys) || ` Use: ${keys.join(", ")}.`}`,
      );
    const { [this.key]: input = [], expected, error = false } = written as Record<string, unknown>;
    let read: Case;
    try {
      read = this.fromInput(input, origin);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw fail([this.key, ...(error instanceof InputMisfit ? error.path : [])], error.message);
    }
    if (typeof error !== "boolean") throw fail(["error"], '"error" must be true or false.');
    if (error && expected !== undefined) throw fail(["error"], '"error" replaces "expected". Remove one.');
    if (error) return { ...read, error };
    if (expected === undefined) {
      if (this.canLackAnswers()) return read;
      throw fail([], '"expected" is missing, and there is no reference to supply it. Add one of them.');
    }
    const value = fitValue(expected, read.signature.returns);
    if (!(value instanceof Misfit)) return { ...read, expected: value };
    const path = ["expected", ...value.path];
    throw fail(path, `${pathText(path)} ${value.message}.`);
  }

  private fromPlainFiles({ input, answers }: CaseFiles, origin: Case["origin"]): Case {
    const { challenge, calls } = this;
    const fault = (text: string) => new ChallengeError(`${labelOf(challenge, input)} ${text}`);
    const read = <Result>(file: string, parse: (path: string, label: string) => Result) =>
      parse(join(challenge.folder, file), labelOf(challenge, file));
    if (calls instanceof CallShapes)
      throw fault('cannot be a case of a challenge with "functions". Write it in cases.json.');
    const [answer, rival] = answers;
    if (rival) throw fault(`has two answers, ${answer} and ${rival}. Remove one.`);
    if (!answer && !this.canLackAnswers())
      throw fault(`has no answer, and there is no reference to supply it. Add ${input.slice(0, -2)}out.`);
    return {
      origin,
      name: input,
      signature: calls,
      input: read(input, (path, label) => inputInFile(path, calls.params, label)),
      expected: answer ? read(answer, (path, label) => answerInFile(path, calls.returns, label)) : undefined,
    };
  }

  private readList(name: string, origin: Case["origin"]): Case[] {
    if (!hasFile(this.challenge, name)) return [];
    const file = readJson(join(this.challenge.folder, name), labelOf(this.challenge, name));
    if (!Array.isArray(file.value))
      throw file.errorAt([], "the content must be a list of cases, in [ and ].");
    return file.value.map((written, index) => ({
      ...this.fromFile(file, written, index, origin),
      name: `${name}: case ${index + 1}`,
    }));
  }

  /** Plain files come first, so that the examples stay as they are when golf adds a case to cases.json. */
  read(origin: "fixed" | "hidden"): Case[] {
    return [
      ...caseFilesIn(this.challenge.folder, origin).map((files) => this.fromPlainFiles(files, origin)),
      ...this.readList(origin === "fixed" ? "cases.json" : "hidden.json", origin),
    ];
  }

  /** Where there is no input and code says what is right, the one case need not be written. */
  readToJudge(): { fixed: Case[]; hidden: Case[] } {
    const { challenge } = this;
    const [fixed, hidden] = [this.read("fixed"), this.read("hidden")];
    const isImplied =
      fixed.length + hidden.length === 0 &&
      challenge.shape.kind === "one" &&
      challenge.shape.params.length === 0 &&
      kindOf(challenge).needsCases &&
      this.canLackAnswers() &&
      !(challenge.random > 0 && fileFor(challenge, "generate"));
    return { fixed: isImplied ? [{ ...this.fromInput([], "fixed"), name: "the one case" }] : fixed, hidden };
  }
}

/** The cases of one origin, or none while their file is broken. */
export function readableCases(challenge: Challenge, origin: "fixed" | "hidden"): Case[] {
  try {
    return new CaseReader(challenge).read(origin);
  } catch (error) {
    if (isForeseen(error)) return [];
    throw error;
  }
}
