// The sample challenges of `golf new --returns`.
import { linePerItem } from "../challenge/cases.ts";
import { CHALLENGE_VERSION } from "../challenge/definition.ts";
import { InputError } from "../errors.ts";
import { jsonText } from "../files/atomic.ts";
import { REFERENCE_LANGUAGE } from "../languages/index.ts";
import type { Language } from "../languages/language.ts";
import bytesPythonGenerator from "./challenge/bytes/generate.py?raw";
import bytesGenerator from "./challenge/bytes/generate.ts?raw";
import bytesWrong from "./challenge/bytes/keeps-the-top-bit.js?raw";
import bytesPythonReference from "./challenge/bytes/reference.py?raw";
import bytesReference from "./challenge/bytes/reference.ts?raw";
import bytesSpec from "./challenge/bytes/spec.md?raw";
import imagePythonGenerator from "./challenge/image/generate.py?raw";
import imageGenerator from "./challenge/image/generate.ts?raw";
import imagePythonReference from "./challenge/image/reference.py?raw";
import imageReference from "./challenge/image/reference.ts?raw";
import imageSpec from "./challenge/image/spec.md?raw";
import imageWrong from "./challenge/image/starts-with-white.js?raw";
import { type Files, heading } from "./files.ts";
import { SCHEMAS_FOLDER } from "./schemas.ts";

export const BINARY_RESULTS = ["image", "bytes"] as const;
export type BinaryResult = (typeof BINARY_RESULTS)[number];

interface Sample {
  spec: string;
  param: { name: string; type: string };
  cases: object[];
  /** By language id. */
  code: Record<string, Files>;
  wrong: Files;
}

const SAMPLES: Record<BinaryResult, Sample> = {
  image: {
    spec: imageSpec,
    param: { name: "n", type: "int" },
    cases: [{ input: [3] }, { input: [8] }, { input: [1], expected: "P1 4 4 1111 1111 1111 1111" }],
    code: {
      javascript: { "reference.ts": imageReference, "generate.ts": imageGenerator },
      python: { "reference.py": imagePythonReference, "generate.py": imagePythonGenerator },
    },
    wrong: { "wrong/starts-with-white.js": imageWrong },
  },
  bytes: {
    spec: bytesSpec,
    param: { name: "data", type: "bytes" },
    cases: [
      { input: ["AAH/"], expected: "//4A", note: "Bytes are written in base64: 00 01 ff gives ff fe 00." },
      { input: ["9fU="], expected: "Cgo=" },
    ],
    code: {
      javascript: { "reference.ts": bytesReference, "generate.ts": bytesGenerator },
      python: { "reference.py": bytesPythonReference, "generate.py": bytesPythonGenerator },
    },
    wrong: { "wrong/keeps-the-top-bit.js": bytesWrong },
  },
};

/** A small, whole challenge that gives an image or bytes, to be edited into another. */
export function binaryStarterFiles(
  title: string,
  returns: BinaryResult,
  language: Language = REFERENCE_LANGUAGE,
): Files {
  const { spec, param, cases, code, wrong } = SAMPLES[returns];
  if (!Object.hasOwn(code, language.id))
    throw new InputError(
      `There is no skeleton with --returns ${returns} in ${language.name}. Use typescript or python. You can then replace its reference with one in ${language.name}.`,
    );
  const $schema = `../../${SCHEMAS_FOLDER}/challenge.json`;
  const settings = { $schema, version: CHALLENGE_VERSION, title, params: [param], returns, io: "flexible" };
  return {
    "spec.md": `${heading(title)}\n${spec}`,
    "challenge.json": jsonText(settings),
    "cases.json": linePerItem(cases),
    ...code[language.id],
    ...wrong,
  };
}
