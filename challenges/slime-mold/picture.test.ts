import { expect, test } from "vitest";
import draw from "./picture.ts";

const row = (length) => Array.from({ length }, (_, x) => [x, 0]);

test("draws food, mold and both", () => {
  const [picture] = draw(
    [
      [
        [0, 0],
        [-1, 1],
      ],
      1,
    ],
    row(2),
  );
  expect(picture.rows).toEqual([" Ox", "o  "]);
  expect(picture.caption).toContain("(-1,0)");
});

test("draws nothing when there is nothing to see, or too much", () => {
  expect(draw([[], 0], [])).toEqual([]);
  expect(draw([[], 0], row(80))).toHaveLength(1);
  expect(draw([[], 0], row(81))).toEqual([]);
  expect(draw([[], 0], row(200_000))).toEqual([]);
  expect(draw([[[0, 60]], 0], row(1))).toEqual([]);
});
