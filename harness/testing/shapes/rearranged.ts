import { casesOf } from "../judged.ts";

/** Challenges whose arguments a golfer may take in another order or form. Each is `[types, result type, cases]`. */
export const CHALLENGES = {
  repeat: [
    ["string", "int"],
    "string",
    casesOf(
      (s, n) => s.repeat(n),
      [
        ["ab", 2],
        ["x", 3],
        ["yz", 1],
        ["q", 12],
      ],
    ),
  ],
  minus: [
    ["int", "int", "int"],
    "int",
    casesOf(
      (a, b, c) => a * 9 - b * 3 - c,
      [
        [1, 2, 3],
        [9, 4, 7],
        [5, 0, 2],
      ],
    ),
  ],
  digits: [["int"], "int", casesOf((n) => `${n}`.length, [[7], [42], [12345]])],
  largest: [["int[]"], "int", casesOf((list) => Math.max(...list), [[[1, 2]], [[9, 3, 4]], [[5]]])],
  height: [
    ["string"],
    "int",
    casesOf((text) => text.split("\n").length, [["ab\ncd"], ["xyz"], ["a\nb\ncc"]]),
  ],
};

