import type { Generate } from "../../harness/challenge/hooks.ts";

const generate: Generate<[sett: string]> = (random, size) => {
  const length = random.int(2, 4) + Math.round(8 * size);
  let sett = "";
  while (sett.length < length) sett += String(random.int(0, 7)).repeat(random.int(1, 3));
  return [sett.slice(0, length)];
};

export default generate;
