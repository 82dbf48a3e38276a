import type { Formats } from "../../harness/challenge/hooks.ts";
import type { Input } from "./cell.ts";

export const standard = "food-first";

const formats: Formats<Input> = {
  "n-first": { params: ["int", "(int,int)[]"], convert: ([food, n]) => [n, food] },
};

export default formats;
