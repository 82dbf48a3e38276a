import type { Value } from "../model/type.ts";
import type { Code } from "../session/session.ts";

/** A variant, ready to run. */
export interface VariantCode extends Code {
  note?: string;
  expected?: Value;
  mustFail: boolean;
}

/** For one solution. */
export const MAX_VARIANTS = 2000;

export type VariantList = VariantCode[] | "too many";
