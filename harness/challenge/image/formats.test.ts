import { deflateSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { objectionToImage } from "../../model/image/difference.ts";
import { imageFileIn } from "../../model/image/file.ts";
import { pixelsOf, rowsOf } from "../../model/image/pixels.ts";
import { imageOf, PNG_SIGNATURE, plainImage, pngChunk } from "./encode.ts";
import { netpbm, png, show } from "./raster-script.ts";

const [BLACK, WHITE, RED] = [
  [0, 0, 0],
  [255, 255, 255],
  [255, 0, 0],
];
const seen = ({ image, problem }) => problem ?? rowsOf(pixelsOf(image));
const fromNetpbm = (text) => seen(netpbm(btoa(text)));

function pngFile({ width = 2, height = 1, depth = 8, type = 2, interlace = 0 }, rows, ...chunks) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, depth, type, 0, 0, interlace]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const data = pngChunk("IDAT", deflateSync(Buffer.from(rows)));
  return Buffer.concat([PNG_SIGNATURE, pngChunk("IHDR", header), ...chunks, data, pngChunk("IEND")]);
}
const fromPng = (file) => seen(png(file.toString("base64")));

describe("Netpbm", () => {
  test.each([
    "P1 2 2 1001",
    "P1\n# a comment\n2 2\n1 0 # another\n0 1\n",
    "P2 2 2 7 0,7,7,0",
    "P3 2 2 1 0 0 0 1 1 1 1 1 1 0 0 0 and more",
    "P4 2 2\n\x80\x40",
    "P5 2 2 32\n\0  \0",
    "P5 2 2 65535#c\n\0\0\xff\xff\xff\xff\0\0",
    "P6 2 2 10\n\0\0\0\n\n\n\n\n\n\0\0\0\n",
  ])("reads %j", (text) =>
    expect(fromNetpbm(text)).toEqual([
      [BLACK, WHITE],
      [WHITE, BLACK],
    ]),
  );

  test.each([
    ["P1 2", "ends within its header"],
    ["P1 2 2 101", "ends after 3 of its 4 pixels"],
    ["P2 1 1 3 4", "has the value 4, above its maximum of 3"],
    ["P2 2 1 9 1.5", 'has "." at byte 11'],
    ["P2 1 1 0 0", "has the maximum value 0"],
    ["P1 0 5", "has no pixels"],
    ["P4 2048 2048 ", "ends after 0 of its 4,194,304 pixels"],
    ["P4 2049 2048 ", "over the limit of 4,194,304"],
  ])("refuses %j", (text, problem) => expect(fromNetpbm(text)).toContain(problem));
});

describe("PNG", () => {
  const plain = pngFile({}, [0, ...RED, ...WHITE]);
  const palette = [
    pngChunk("PLTE", Buffer.from([...RED, ...BLACK])),
    pngChunk("tRNS", Buffer.from([255, 0])),
  ];

  test.each([
    ["true colour", plain],
    ["a newline after the end", Buffer.concat([plain, Buffer.from("\n")])],
    ["no end and no last checksum", plain.subarray(0, -16)],
    ["a transparent pixel, as white", pngFile({ type: 6 }, [0, ...RED, 255, 0, 9, 0, 0])],
    ["a palette of one bit", pngFile({ type: 3, depth: 1 }, [0, 0x40], ...palette)],
    ["interlacing", pngFile({ interlace: 1 }, [0, ...RED, 0, ...WHITE])],
    ["16 bits", pngFile({ depth: 16 }, [0, 255, 255, 0, 0, 0, 0, ...WHITE, ...WHITE])],
  ])("reads %s", (_, file) => expect(fromPng(file)).toEqual([[RED, WHITE]]));

  test.each([
    [pngFile({ width: 60_000, height: 60_000 }, [0]), "over the limit"],
    [pngFile({ interlace: 1 }, Buffer.alloc(1e6)), "holds more data than its pixels need"],
    [pngFile({ height: 2 }, [0, ...RED, ...WHITE]), "ends before its last pixel"],
    [PNG_SIGNATURE, "has no header"],
  ])("refuses a hostile file %#", (file, problem) => expect(fromPng(file)).toContain(problem));

  test("our own is a PNG, and its text never changes, since answers are pinned", () => {
    const image = plainImage(2, 3, RED);
    expect(png(image.split(",")[1]).image).toBe(image);
    expect(image).toMatchInlineSnapshot(
      `"data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAIAAAADCAIAAAA2iEnWAAAAEklEQVR4nGP6z8AAREwMYAClACVEAgWiixw8AAAAAElFTkSuQmCC"`,
    );
  });
});

test("text holds a binary format only as a character for each byte", () => {
  expect(imageFileIn("P5 1 1 255 \xff").at(-1)).toBe(255);
  expect(imageFileIn("P5 1 1 255 \ufffd").problem).toContain("print it");
});

test("rows must be a rectangle of [r, g, b]", () => {
  expect(imageFileIn([[RED, RED], [RED]]).problem).toContain("row 1 has 1 pixel, while row 0 has 2");
  for (const pixel of [[0, 0, 256], [0, 0, 0.5], [0, 0], 0])
    expect(imageFileIn([[RED, pixel]]).problem).toContain("pixel at x 1, y 0 is not [r, g, b]");
});

test("the share of pixels that may differ is a limit that may be reached", () => {
  const withRed = (count) =>
    imageOf({ width: 10, height: 10, rgb: Buffer.alloc(300).fill(Buffer.from(RED), 0, 3 * count) });
  expect(objectionToImage(withRed(0), withRed(29), 0.29)).toBeUndefined();
  expect(objectionToImage(withRed(0), withRed(30), 0.29)).toMatch(
    /30 of 100 pixels differ, where 29 may;\s.*x 0 to 9 and y 0 to 2.*\s.*is \[255, 0, 0\] and should be \[0, 0, 0\]/,
  );
  expect(objectionToImage(withRed(0), plainImage(20, 5, BLACK), 1)).toBe(
    "drew 20×5 pixels, but the image must have 10×10",
  );
});

test("a report scales a large picture down, and its difference still marks a single pixel", () => {
  let state = 1;
  const rgb = Uint8Array.from({ length: 3 * 400 * 400 }, () => (state = (state * 48_271) % 2_147_483_647));
  const [expected, actual] = [rgb, rgb.with(1205, rgb[1205] ^ 1)].map((rgb) =>
    imageOf({ width: 400, height: 400, rgb }),
  );
  const shown = show(expected, actual);
  for (const { png, width } of Object.values(shown))
    expect([png.length <= 100_000, width]).toEqual([true, 400]);
  expect(
    rowsOf(pixelsOf(shown.difference.png))
      .flat()
      .filter(([red, green]) => red > green),
  ).toHaveLength(1);
});
