import { ChallengeError } from "../errors.ts";
import { pathText } from "../files/schema.ts";
import { fitValue, Misfit } from "../model/fit.ts";
import { answerText } from "../model/image/pixels.ts";
import type { Value } from "../model/type.ts";
import { type Case, placeOf } from "./cases.ts";
import { agrees } from "./compare.ts";
import { decodedAnswer, withDecodedImages } from "./image/decoding.ts";
import type { OwnCode, Reference } from "./own-code.ts";
import { labelOf, type Rules } from "./rules.ts";

/** An image is large until it is decoded, so only this many are asked for at once. */
const IMAGES_AT_ONCE = 16;

async function fittingAnswers(reference: Reference, cases: readonly Case[]): Promise<Value[]> {
  const answers = await reference.solve(cases);
  return cases.map((item, index) => {
    const value = fitValue(answers[index], item.signature.returns);
    if (!(value instanceof Misfit)) return value;
    throw new ChallengeError(
      `${reference.label}: ${placeOf(item)}, ${pathText(["result", ...value.path])} ${value.message}.`,
    );
  });
}

/** The reference's answers, held to the declared type. */
export async function solveAll(reference: Reference, cases: readonly Case[]): Promise<Value[]> {
  if (cases[0]?.signature.returns.kind !== "image") return fittingAnswers(reference, cases);
  const images: Value[] = [];
  while (images.length < cases.length) {
    const some = cases.slice(images.length, images.length + IMAGES_AT_ONCE);
    for (const [index, file] of (await fittingAnswers(reference, some)).entries()) {
      const item = some[index] as Case;
      const blame = (problem: string) =>
        new ChallengeError(`${reference.label}: ${placeOf(item)}, result is ${problem}.`);
      images.push(await decodedAnswer(item.signature.returns, file, blame));
    }
  }
  return images;
}

/** `file` is the reference's name. */
export function disagreement(challenge: Rules, file: string, item: Case, answer: Value): ChallengeError {
  const [expected, actual] = [item.expected, answer].map((value) => answerText(value, 100));
  const isImage = item.signature.returns.kind === "image";
  const values =
    item.origin === "hidden"
      ? ""
      : ` expects ${expected}, but ${file} gives ${isImage && actual === expected ? "other pixels" : actual}, and so`;
  return new ChallengeError(
    `${labelOf(challenge, item.name ?? "")}${values} disagrees with the reference. Mend one of them.`,
  );
}

/** The cases in their final, frozen form. The reference fills in missing answers, and must agree with written ones. */
export async function withAnswers(
  challenge: Rules,
  { reference, checker }: OwnCode,
  written: readonly Case[],
): Promise<readonly Case[]> {
  const cases = await withDecodedImages(challenge, written);
  const isAsked = ({ error, expected }: Case) => !error && (expected === undefined || !reference?.isCostly);
  const answers = (reference ? await solveAll(reference, cases.filter(isAsked)) : []).values();
  const answered = cases.map((item) => {
    const answer = isAsked(item) ? answers.next().value : undefined;
    if (item.expected === undefined) return Object.freeze({ ...item, expected: answer });
    if (answer === undefined || checker || agrees(item.expected, answer, challenge.compare, challenge.io))
      return Object.freeze(item);
    throw disagreement(challenge, reference?.label.split("/").at(-1) ?? "", item, answer);
  });
  return Object.freeze(answered);
}
