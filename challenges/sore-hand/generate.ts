import type { Generate } from "../../harness/challenge/hooks.ts";

const HANDS = ["qwertasdfgzxcvb", "yuiophjklnm"];

const generate: Generate<[word: string]> = (random, size) => {
  const length = random.int(1, 6) + Math.round(24 * size);
  // Some words keep to one hand for long, and some change at almost every letter.
  const restlessness = random.pick([0.1, 0.5, 0.5, 0.9]);
  let isLeft = random.bool();
  let word = "";
  while (word.length < length) {
    if (random.bool(restlessness)) isLeft = !isLeft;
    word += random.pick([...(HANDS[isLeft ? 0 : 1] ?? "")]);
  }
  return [word];
};

export default generate;
