import { grouped } from "../../text/phrases.ts";
import { type Pixels, pixelsOf, sizeOf, sizeText } from "./pixels.ts";

/** Whether two images of one size differ at this pixel, counted row by row. */
export function differsAt({ rgb: a }: Pixels, { rgb: b }: Pixels, place: number): boolean {
  const at = 3 * place;
  return a[at] !== b[at] || a[at + 1] !== b[at + 1] || a[at + 2] !== b[at + 2];
}

function differenceOf(expected: Pixels, actual: Pixels) {
  const { width, height } = expected;
  const found = { count: 0, first: -1, left: width, right: 0, top: height, bottom: 0 };
  for (let place = 0; place < width * height; place++) {
    if (!differsAt(expected, actual, place)) continue;
    const [x, y] = [place % width, Math.floor(place / width)];
    if (found.count++ === 0) [found.first, found.top] = [place, y];
    [found.left, found.right, found.bottom] = [Math.min(found.left, x), Math.max(found.right, x), y];
  }
  return found;
}

const colourAt = ({ rgb }: Pixels, place: number) => `[${rgb.subarray(3 * place, 3 * place + 3).join(", ")}]`;

/** How an image departs from the expected one, if more than `share` of its pixels do. It follows "the solution". */
export function objectionToImage(expected: string, actual: string, share = 0): string | undefined {
  if (expected === actual) return undefined;
  const [wantedSize, givenSize] = [expected, actual].map((image) => sizeText(sizeOf(image)));
  if (wantedSize !== givenSize) return `drew ${givenSize} pixels, but the image must have ${wantedSize}`;
  const [wanted, given] = [pixelsOf(expected), pixelsOf(actual)];
  const { count, first, left, right, top, bottom } = differenceOf(wanted, given);
  const total = wanted.width * wanted.height;
  if (count / total <= share) return undefined;
  // The product may fall just short of the whole number that it stands for.
  const allowed = share > 0 ? `, where ${grouped(Math.floor(share * total + 1e-6))} may` : "";
  const place = `x ${first % wanted.width}, y ${top}`;
  return [
    `drew an image in which ${grouped(count)} of ${grouped(total)} pixels ${count === 1 ? "differs" : "differ"}${allowed}`,
    ...(count > 1
      ? [`they lie within x ${left} to ${right} and y ${top} to ${bottom}, from 0 at the top left`]
      : []),
    `${count > 1 ? "the first" : "it"}, at ${place}, is ${colourAt(given, first)} and should be ${colourAt(wanted, first)}`,
  ].join(";\n");
}
