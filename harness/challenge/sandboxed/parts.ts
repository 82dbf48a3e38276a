import { readReturned } from "../../model/codec/result.ts";
import { shownResult } from "../../model/codec/returned.ts";
import type { Signature } from "../../model/signature.ts";
import type { Type, Value } from "../../model/type.ts";
import { sourceText } from "../../solution/solution.ts";
import { type Case, shownInput } from "../cases.ts";
import type { Challenge } from "../challenge.ts";
import { fileFor, hasReference, languageOfCode, type Role } from "../code-files.ts";
import type { Checker, Generator, OwnCode, Validator } from "../own-code.ts";
import { seededRandom } from "../random.ts";
import { orNull, packed, signatureOf, TEXT } from "./argument-types.ts";
import { SandboxedFile } from "./file.ts";
import { outcomeListerIn, scorerIn, varierIn } from "./hooks.ts";
import { NamedFunction } from "./named-function.ts";
import { SandboxedReference } from "./reference.ts";
import { misfitText } from "./results.ts";

function generatorIn(file: SandboxedFile): Generator {
  const { challenge, name, label } = file;
  const language = languageOfCode(challenge, name);
  const { params } = signatureOf(challenge);
  const returns = challenge.shape.kind === "several" ? TEXT : packed(params);
  const signature: Signature = { params: [{ kind: "int" }, { kind: "float" }], returns };
  // Text would be read as a printed list.
  const read = (result: unknown) =>
    returns !== TEXT && typeof result === "string"
      ? undefined
      : readReturned(result, returns, { dialect: language });
  const generate = new NamedFunction(file, language, "generate", [signature], (result) => {
    const input = read(result);
    return Array.isArray(input) ? input.length === params.length : input !== undefined;
  });
  return {
    label,
    prepare: () => generate.prepare(),
    async generate(seed, count) {
      const random = seededRandom(seed);
      // Each seed fits the int of every language.
      const calls = Array.from({ length: count }, (_, index) => [
        random.int(0, 2 ** 31 - 1),
        count > 1 ? index / (count - 1) : 1,
      ]);
      return (await generate.callEach(calls)).map((result) => {
        const input = read(result);
        if (input !== undefined) return input;
        throw file.fault(`must give the list of arguments. It ${misfitText(result, returns)}`);
      });
    },
  };
}

/** A function that gives a reason, or nothing. Empty text is no reason, since some languages have no null. */
function objectorIn(file: SandboxedFile, role: Role, paramLists: Type[][]) {
  const language = languageOfCode(file.challenge, file.name);
  const hasNull = language.holds?.(orNull(TEXT)) !== false;
  const signatures = paramLists.map((params) => ({ params, returns: hasNull ? orNull(TEXT) : TEXT }));
  const objector = new NamedFunction(file, language, role, signatures);
  const reasonIn = (result: unknown) => (result === "" ? null : shownResult(result));
  return {
    prepare: () => objector.prepare(),
    reasons: async (calls: Value[][], cases: readonly Case[]) =>
      (await objector.callEach(calls, cases)).map(reasonIn),
  };
}

function checkerIn(file: SandboxedFile, written: readonly Case[]): Checker {
  const { params, returns } = signatureOf(file.challenge);
  const lacksAnswers =
    !hasReference(file.challenge) &&
    (fileFor(file.challenge, "generate") ||
      written.some((item) => !item.error && item.expected === undefined));
  const expected = lacksAnswers ? orNull(returns) : returns;
  const all = [packed(params), returns, expected, TEXT, TEXT, TEXT];
  const { prepare, reasons } = objectorIn(
    file,
    "check",
    [6, 3, 4, 5].map((count) => all.slice(0, count)),
  );
  return {
    label: file.label,
    prepare,
    check(claims, { source, language, flags }) {
      const about = [sourceText(Buffer.from(source)), language, flags];
      return reasons(
        claims.map(({ item, output }) => [shownInput(item), output, item.expected ?? null, ...about]),
        claims.map(({ item }) => item),
      );
    },
  };
}

function validatorIn(file: SandboxedFile): Validator {
  const { reasons } = objectorIn(file, "validate", [signatureOf(file.challenge).params]);
  return { label: file.label, validate: (cases) => reasons(cases.map(shownInput), cases) };
}

/** The parts in these files. None is started until it is called. */
export function loadSandboxedCode(
  challenge: Challenge,
  names: Partial<Record<Role, string>>,
  written: readonly Case[],
): OwnCode {
  const files: SandboxedFile[] = [];
  const part = <Part>(role: Role, make: (file: SandboxedFile) => Part) => {
    const name = names[role];
    if (name === undefined) return undefined;
    const file = new SandboxedFile(challenge, name);
    files.push(file);
    return make(file);
  };
  return {
    reference: part("reference", (file) => new SandboxedReference(file, written)),
    generator: part("generate", generatorIn),
    checker: part("check", (file) => checkerIn(file, written)),
    validator: part("validate", validatorIn),
    outcomes: part("outcomes", outcomeListerIn),
    variants: part("variants", varierIn),
    score: part("score", scorerIn),
    rest: () => Promise.all(files.map(({ code }) => code.rest())),
  };
}
