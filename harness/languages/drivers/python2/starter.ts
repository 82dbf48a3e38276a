import type { Skeleton } from "../../starters/skeleton.ts";
import { skeleton as python } from "../python/starter.ts";

export const skeleton: Skeleton = {
  ...python,
  functions: python.functions && { ...python.functions, bytes: undefined },
};
