// Cases as plain files: cases/NAME.in with NAME.out or NAME.ans, and the same in hidden/.

import { join } from "node:path";
import { InputError } from "../errors.ts";
import { decodeText } from "../files/encoding.ts";
import { MAX_JSON_BYTES } from "../files/json.ts";
import { entriesOf, readBounded } from "../files/read.ts";
import { base64Of } from "../model/bytes.ts";
import { readPrinted } from "../model/codec/printed.ts";
import { rawPlaceIn } from "../model/codec/program-input.ts";
import { imageFileIn, undecoded } from "../model/image/file.ts";
import { type Type, typeText, type Value } from "../model/type.ts";
import { byCodePoint, clip } from "../text/phrases.ts";

export const CASE_FOLDERS = { fixed: "cases", hidden: "hidden" } as const;

const INPUT = /\.in$/i;
const ANSWER = /\.(out|ans)$/i;

/** By path from the challenge's folder. */
export interface CaseFiles {
  input: string;
  /** There should be one. */
  answers: string[];
}

/** Every file under a folder of cases, by path from the challenge's folder. */
export function filesUnder(folder: string, path: string): string[] {
  return entriesOf(join(folder, path)).flatMap((entry) => {
    if (entry.name.startsWith(".")) return [];
    return entry.isDirectory() ? filesUnder(folder, `${path}/${entry.name}`) : [`${path}/${entry.name}`];
  });
}

export const isCaseFile = (path: string) => INPUT.test(path) || ANSWER.test(path);

export function allCaseFiles(folder: string): string[] {
  return Object.values(CASE_FOLDERS).flatMap((path) => filesUnder(folder, path).filter(isCaseFile));
}

/** So that 2.in comes before 10.in. */
const sortKey = (path: string) => path.replace(/\d+/g, (digits) => digits.padStart(20, "0"));

export function caseFilesIn(folder: string, origin: keyof typeof CASE_FOLDERS): CaseFiles[] {
  const files = filesUnder(folder, CASE_FOLDERS[origin]);
  const answers = new Map<string, string[]>();
  for (const path of files.filter((file) => ANSWER.test(file))) {
    const stem = path.replace(ANSWER, "");
    answers.set(stem, [...(answers.get(stem) ?? []), path]);
  }
  return files
    .filter((path) => INPUT.test(path))
    .sort((a, b) => byCodePoint(sortKey(a), sortKey(b)))
    .map((input) => ({ input, answers: answers.get(input.replace(INPUT, "")) ?? [] }));
}

/** The line ends that an editor chose, and the one that ends the file, are no part of a case. */
function caseText(content: Buffer, label: string): string {
  return decodeText(content, label).replace(/\r\n?/g, "\n").replace(/\n$/, "");
}

/** A value is written as a program would print it. */
function valueIn(text: string, type: Type, label: string): Value {
  const value = type.kind === "string" ? text : readPrinted(text, type);
  if (value !== undefined) return value;
  throw new InputError(
    `${label}: ${JSON.stringify(clip(text, 60))} is not of type ${typeText(type)}. Mend the file, or the types in challenge.json.`,
  );
}

/** One argument is the whole file. Several have a line each, or else are separated as the items of a tuple are. */
function argumentsIn(text: string, types: Type[], label: string): Value[] {
  if (types.length === 0 && text.trim() === "") return [];
  const parts = types.length === 1 ? [text] : text.split("\n");
  while (parts.length > types.length && parts.at(-1)?.trim() === "") parts.pop();
  if (parts.length !== types.length) return valueIn(text, { kind: "tuple", items: types }, label) as Value[];
  return parts.map((part, index) => valueIn(part, types[index] as Type, label));
}

/** Bytes are raw, as a program reads them: the rest of the file, after a line for each other argument. */
export function inputInFile(file: string, types: Type[], label: string): Value[] {
  const content = readBounded(file, MAX_JSON_BYTES, label);
  const raw = rawPlaceIn(types);
  if (raw < 0) return argumentsIn(caseText(content, label), types, label);
  let start = 0;
  for (let line = 1; line < types.length; line++) {
    start = content.indexOf("\n", start) + 1;
    if (start === 0)
      throw new InputError(
        `${label}: too few lines. Write a line for each other argument, and then the bytes.`,
      );
  }
  const others = argumentsIn(caseText(content.subarray(0, start), label), types.toSpliced(raw, 1), label);
  return others.toSpliced(raw, 0, base64Of(content.subarray(start)));
}

/** Bytes are the whole file, and so is an image. */
export function answerInFile(file: string, type: Type, label: string): Value {
  const content = readBounded(file, MAX_JSON_BYTES, label);
  if (type.kind === "bytes") return base64Of(content);
  if (type.kind !== "image") return valueIn(caseText(content, label), type, label);
  const image = imageFileIn(content);
  if ("problem" in image) throw new InputError(`${label}: it holds ${image.problem}. Mend the file.`);
  return undecoded(image);
}
