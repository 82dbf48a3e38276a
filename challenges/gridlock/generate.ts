import type { Generate } from "../../harness/challenge/hooks.ts";
import { MAX_SIDE } from "./validate.ts";

/** Some fields are full and some are sparse. In the last two, most cars face one corner, so long queues clear. */
const MIXES = ["<>^v", "<>^v..", "<>^v......", "<<<>^^^v..", "<>>>^vvv.."];

const generate: Generate<[rows: string[]]> = (random, size) => {
  const longest = 3 + Math.round((MAX_SIDE - 3) * size);
  const side = () => Math.max(random.int(1, longest), random.int(1, longest));
  const [width, height] = [side(), side()];
  const mix = [...random.pick(MIXES)];
  const row = () => Array.from({ length: width }, () => random.pick(mix)).join("");
  return [Array.from({ length: height }, row)];
};

export default generate;
