import { linePerItem } from "../challenge/cases.ts";
import { CHALLENGE_VERSION } from "../challenge/definition.ts";
import type { KindName } from "../challenge/kinds/index.ts";
import { InputError } from "../errors.ts";
import { jsonText } from "../files/atomic.ts";
import { REFERENCE_LANGUAGE } from "../languages/index.ts";
import type { Language } from "../languages/language.ts";
import wrongBatch from "./challenge/batch-until-one-digit.js?raw";
import quineSpec from "./challenge/quine.md?raw";
import sequenceSpec from "./challenge/sequence.md?raw";
import spec from "./challenge/spec.md?raw";
import wrongScript from "./challenge/sums-until-one-digit.js?raw";
import wrongPython from "./challenge/sums-until-one-digit.py?raw";
import { type Files, heading } from "./files.ts";
import { SCHEMAS_FOLDER } from "./schemas.ts";
import { STARTER_CODE, type StarterCode } from "./starter-code.ts";
import { RANDOM_CASES, RANDOM_SPEC, randomCode } from "./starter-random.ts";

export const STARTER_ID = "digit-sum";

export interface StarterOptions {
  /** Of the reference and the generator; TypeScript by default. */
  language?: Language | undefined;
  kind?: KindName | undefined;
}

const SIGNATURE = { params: [{ name: "n", type: "int" }], returns: "int" };

const CASES = [
  { input: [1729], expected: 19 },
  { input: [0], expected: 0 },
  { input: [7], expected: 7 },
  { input: [1000], expected: 1 },
  { input: [999_999_999], expected: 81 },
];

const TERMS = [
  { input: [0], expected: 0 },
  { input: [1], expected: 1 },
  { input: [9], expected: 9 },
  { input: [10], expected: 1 },
  { input: [19], expected: 10 },
];

function codeIn({ id, name }: Language): StarterCode {
  const code = Object.hasOwn(STARTER_CODE, id) && STARTER_CODE[id];
  if (code) return code;
  const ids = Object.keys(STARTER_CODE).join(", ").replace(REFERENCE_LANGUAGE.id, "typescript");
  throw new InputError(
    `There is no skeleton in ${name}. Use one of: ${ids}. You can then replace its reference with one in ${name}.`,
  );
}

function wrongFile({ extension }: StarterCode, kind: KindName | undefined): Files {
  const name = "wrong/sums-until-one-digit";
  if (kind === "batch") return { [`${name}.js`]: wrongBatch };
  return extension === "py" ? { [`${name}.py`]: wrongPython } : { [`${name}.js`]: wrongScript };
}

/** A small, whole challenge, to be edited into another. */
export function starterFiles(
  title: string,
  { language = REFERENCE_LANGUAGE, kind }: StarterOptions = {},
): Files {
  const code = codeIn(language);
  const $schema = `../../${SCHEMAS_FOLDER}/challenge.json`;
  const described = (text: string, signature: object) => ({
    "spec.md": `${heading(title)}\n${text}`,
    "challenge.json": jsonText({
      $schema,
      version: CHALLENGE_VERSION,
      title,
      kind,
      ...signature,
      io: "flexible",
    }),
  });
  if (kind === "quine") {
    // Bundling would change a source in TypeScript, so it takes the extension that is run as it is.
    return {
      ...described(quineSpec, { returns: "string" }),
      [`reference.${language.extensions[0]}`]: code.quine,
    };
  }
  if (kind === "random")
    return {
      ...described(RANDOM_SPEC, { fair: true, ...SIGNATURE }),
      "cases.json": linePerItem(RANDOM_CASES),
      ...randomCode(code.extension),
    };
  const isSequence = kind === "sequence";
  return {
    ...described(isSequence ? sequenceSpec : spec, SIGNATURE),
    "cases.json": linePerItem(isSequence ? TERMS : CASES),
    [`reference.${code.extension}`]: code.reference,
    // An answer may give every term up to the one that is asked for, so those must be few.
    [`generate.${code.extension}`]: isSequence ? code.generator.replace("= 9", "= 3") : code.generator,
    ...wrongFile(code, kind),
  };
}
