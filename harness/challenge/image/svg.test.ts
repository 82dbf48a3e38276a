import { join } from "node:path";
import { expect, test } from "vitest";
import { pixelsOf, rowsOf } from "../../model/image/pixels.ts";
import { tempFolder, writeFiles } from "../../testing/contest.ts";
import { plainImage } from "./encode.ts";
import { decode } from "./process.ts";

const [BLACK, WHITE, RED] = [
  [0, 0, 0],
  [255, 255, 255],
  [255, 0, 0],
];

async function drawn(svg, canvas) {
  const { image, problem } = await decode(Buffer.from(svg), canvas);
  return problem ?? rowsOf(pixelsOf(image));
}

test.each([
  '<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg" width="2" height="1"><rect width="1" height="1" fill="red"/></svg>',
  "<svg width=2 height=1><path d=M0,0h1v1H0 fill=red>",
  "<SVG viewbox=0,0,2,1><rect width=1 height=1 fill=#f00 />",
  '<svg width=2px viewBox="0 0 20 10"><style>*{fill:red}</style><rect width=10 height=10>',
  "<svg width=2 height=1 style=background:red><defs><rect id=a width=1 height=1 fill=#fff /></defs><use xlink:href=#a x=1>",
])("draws %s as a browser does", async (svg) => expect(await drawn(svg)).toEqual([[RED, WHITE]]));

test("one with no size fills the canvas, and one with a size keeps it", async () => {
  const canvas = { width: 2, height: 1 };
  expect(await drawn("<svg><rect width=1 height=1>", canvas)).toEqual([[BLACK, WHITE]]);
  expect(await drawn("<svg width=1 height=1><rect width=1 height=1>", canvas)).toEqual([[BLACK]]);
});

test("it loads no file, image, entity or font", async () => {
  const [folder, red] = [tempFolder(), plainImage(9, 9, RED)];
  writeFiles(folder, {
    "red.svg": '<svg xmlns="http://www.w3.org/2000/svg"><rect id="a" width="9" height="9"/></svg>',
  });
  const file = join(folder, "red.svg");
  const svg = `<?xml version="1.0"?><!DOCTYPE svg [<!ENTITY own "<rect width='9' height='9'/>"><!ENTITY far SYSTEM "${file}">]>
<svg width="9" height="9">&own;&far;<image href="${file}" width="9" height="9"/><image href="${red}" width="9" height="9"/>
<use href="${file}#a"/><text y="9">M</text></svg>`;
  expect((await drawn(svg)).flat()).toEqual(Array(81).fill(WHITE));
});

test("one that is too large or too slow is refused, and the next is drawn", async () => {
  expect(await drawn("<svg width=99999 height=99999>")).toContain("over the limit of 4,194,304");
  const slow =
    "<svg width=2000 height=2000><filter id=f><feTurbulence baseFrequency=.1 numOctaves=9999 /></filter><rect width=2000 height=2000 filter=url(#f)>";
  expect(await decode(Buffer.from(slow))).toEqual({
    limit: "time",
    problem: "an image that takes over 5 s to draw",
  });
  expect(await drawn("<svg width=1 height=1>")).toEqual([[WHITE]]);
});
