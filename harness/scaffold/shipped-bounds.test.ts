// `golf verify` proves that a validator allows its challenge's cases. These rows prove that it refuses what the spec rules out.
import { expect, test } from "vitest";

const many = (count, item) => Array(count).fill(item);
const cells = (count) => Array.from({ length: count }, (_, x) => [x, 0]);

// biome-ignore format: each challenge keeps to a line or two
test.for([
  ["bunting", "A".repeat(21)], ["bunting", ""], ["bunting", " A"], ["bunting", "a"], ["bunting", "A\n"],
  ["canyon-echo", "A".repeat(41)], ["canyon-echo", ""], ["canyon-echo", "A B"],
  ["clock-shop", many(9, [1, 0])], ["clock-shop", []], ["clock-shop", [[0, 0]]], ["clock-shop", [[13, 0]]], ["clock-shop", [[1, 60]]],
  ["gossip", 11, [[0, 1]]], ["gossip", 2, many(41, [0, 1])], ["gossip", 2, []], ["gossip", 2, [[0, 2]]], ["gossip", 2, [[1, 1]]],
  ["gridlock", many(7, ">")], ["gridlock", [">".repeat(7)]], ["gridlock", []], ["gridlock", [">", ">>"]], ["gridlock", ["V"]],
  ["hotel-lift", many(13, 1)], ["hotel-lift", []], ["hotel-lift", [0]], ["hotel-lift", [13]], ["hotel-lift", [26]], ["hotel-lift", [-6]],
  ["lost-scorecard", 13, 60, 120, 1170], ["lost-scorecard", 2, 59, 70, 129], ["lost-scorecard", 2, 70, 121, 191],
  ["lost-scorecard", 4, 70, 72, 284], ["lost-scorecard", 6, 60, 120, 429], ["lost-scorecard", 6, 60, 120, 651],
  ["matchstick-climb", 151], ["matchstick-climb", -1],
  ["ring-roads", "()".repeat(13), "()".repeat(13)], ["ring-roads", "", ""], ["ring-roads", "()", ")("], ["ring-roads", "()", "(())"],
  ["skins", many(19, [3, 4])], ["skins", []], ["skins", [[0, 4]]], ["skins", [[4, 13]]],
  ["slime-mold", cells(19), 1], ["slime-mold", [[21, 0]], 1], ["slime-mold", [[-11, 0]], 1], ["slime-mold", [[0, 16]], 1], ["slime-mold", [[0, -6]], 1],
  ["umbrellas", "W".repeat(41)], ["umbrellas", ""], ["umbrellas", "R"],
  ["wobbly-table", 721, 700, 700, 700, 0], ["wobbly-table", 700, 700, 700, 679, 0], ["wobbly-table", 700, 700, 700, 700, 10],
])("%s refuses an input just outside its bounds (row %#)", async ([id, ...input]) => {
  const { default: validate } = await import(`../../challenges/${id}/validate.ts`);
  expect(validate(...input)).toEqual(expect.any(String));
});
