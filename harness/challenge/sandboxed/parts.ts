import { shownResult } from "../../model/codec/returned.ts";
import type { Type, Value } from "../../model/type.ts";
import { sourceText } from "../../solution/solution.ts";
import { type Case, shownInput } from "../cases.ts";
import type { Role } from "../code-files.ts";
import type { Checker, OwnCode, Validator } from "../own-code.ts";
import { orNull, packed, signatureOf, TEXT } from "./argument-types.ts";
import type { SandboxedFile } from "./file.ts";
import { outcomeListerIn, scorerIn, varierIn } from "./hooks.ts";
import { NamedFunction } from "./named-function.ts";
import { SandboxedReference } from "./reference.ts";

/** A function that gives a reason, or nothing. Empty text is no reason, since some languages have no null. */
function objectorIn(file: SandboxedFile, role: Role, paramLists: Type[][]) {
  const { language } = file;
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

function checkerIn(file: SandboxedFile, lacksAnswers: boolean): Checker {
  const { params, returns } = signatureOf(file.challenge);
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

/** What a challenge's other files tell its reference and its checker. */
export interface Surroundings {
  /** The fixed and hidden cases, which show how to call the reference. */
  written: readonly Case[];
  hasChecker: boolean;
  /** Whether a checker's `expected` may be null. */
  lacksAnswers: boolean;
}

/** The parts in these files, all but the generator. None is started until it is called. */
export function partsIn(files: Partial<Record<Role, SandboxedFile>>, around: Surroundings): OwnCode {
  const { reference, check, validate, outcomes, variants, score } = files;
  return {
    reference: reference && new SandboxedReference(reference, around.written, around.hasChecker),
    checker: check && checkerIn(check, around.lacksAnswers),
    validator: validate && validatorIn(validate),
    outcomes: outcomes && outcomeListerIn(outcomes),
    variants: variants && varierIn(variants),
    score: score && scorerIn(score),
    rest: () => Promise.all(Object.values(files).map(({ code }) => code.rest())),
  };
}
