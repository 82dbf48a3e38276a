// The way in to the decoders, which are loaded with the first image.
import { ChallengeError } from "../../errors.ts";
import type { ImageDecoder } from "../../model/image/decoder.ts";
import { undecodedFile } from "../../model/image/file.ts";
import type { Type, Value } from "../../model/type.ts";
import type { Case } from "../cases.ts";
import { labelOf, type Rules } from "../rules.ts";
import { givesImage, type Shape } from "../shape.ts";

const DECODER: ImageDecoder = {
  decode: async (file, canvas) => (await import("./process.ts")).decode(file, canvas),
  show: async (expected, actual) => (await import("./process.ts")).show(expected, actual),
};

export const decoderFor = (shape: Shape) => (givesImage(shape) ? DECODER : undefined);

/** An organiser's answer in its final form. `blame` words the error, from what is wrong with the image. */
export async function decodedAnswer<Answer extends Value | undefined>(
  type: Type,
  answer: Answer,
  blame: (problem: string) => Error,
): Promise<Answer | string> {
  const file = type.kind === "image" && undecodedFile(answer);
  if (!file) return answer;
  const { image, problem = "" } = await DECODER.decode(file);
  if (image === undefined) throw blame(problem);
  return image;
}

/** The cases, with each image that is written as an expected answer decoded. */
export async function withDecodedImages(challenge: Rules, cases: readonly Case[]): Promise<readonly Case[]> {
  if (cases[0]?.signature.returns.kind !== "image") return cases;
  const decoded: Case[] = [];
  for (const item of cases) {
    const blame = (problem: string) =>
      new ChallengeError(`${labelOf(challenge, item.name ?? "")} expects ${problem}. Mend it.`);
    decoded.push({ ...item, expected: await decodedAnswer(item.signature.returns, item.expected, blame) });
  }
  return decoded;
}
