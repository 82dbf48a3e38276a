// Under a loose `pixels`, or a careless checker, an image of one colour may pass for a drawing.
import type { Case } from "../../challenge/cases.ts";
import { plainImage } from "../../challenge/image/encode.ts";
import { casesOf } from "../../challenge/suite.ts";
import type { Task } from "../../challenge/task.ts";
import { type Pixels, pixelsOf, sizeOf } from "../../model/image/pixels.ts";
import { type Outcome, type Step, when } from "./step.ts";

function commonestColour({ rgb }: Pixels): number[] {
  const bytes = Buffer.from(rgb);
  const counts = new Map<number, number>();
  let [best, most] = [0, 0];
  for (let at = 0; at < bytes.length; at += 3) {
    const colour = bytes.readUIntBE(at, 3);
    const count = (counts.get(colour) ?? 0) + 1;
    counts.set(colour, count);
    if (count > most) [best, most] = [colour, count];
  }
  return [best >> 16, (best >> 8) & 255, best & 255];
}

const BLANKS: [name: string, colourFor: (expected: string) => number[]][] = [
  ["a blank white image", () => [255, 255, 255]],
  ["a blank black image", () => [0, 0, 0]],
  ["a blank image in the background's colour", (expected) => commonestColour(pixelsOf(expected))],
];

/** Whether it passes every case, although some case expects more. */
async function passesUndeservedly(task: Task, cases: Case[], colourFor: (expected: string) => number[]) {
  let isLess = false;
  for (const item of cases) {
    const expected = item.expected as string;
    const { width, height } = sizeOf(expected);
    const output = plainImage(width, height, colourFor(expected));
    const [objection] = await task.objections([{ item, output }], new Uint8Array());
    if (objection !== undefined) return false;
    isLess ||= output !== expected;
  }
  return isLess;
}

async function verifyBlanks(task: Task, seed: string): Promise<Outcome> {
  const cases = casesOf(await task.suite(seed)).filter(({ expected }) => expected !== undefined);
  if (cases.length === 0)
    return ["note", "was not tried, since no case has an expected image to give its size"];
  const fix = task.hasChecker ? "Make the checker reject it" : 'Lower "pixels" in "compare"';
  for (const [name, colourFor] of BLANKS)
    if (await passesUndeservedly(task, cases, colourFor))
      return ["failed", `${name} passes. ${fix}, or add a case with more drawn on it`];
  return ["ok", "cannot pass in place of a drawing"];
}

export const blankImageSteps = (task: Task, seed: string): Step[] =>
  when(task.images, ["blank image", () => verifyBlanks(task, seed)]);
