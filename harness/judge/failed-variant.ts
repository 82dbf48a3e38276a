import { grouped } from "../text/phrases.ts";

/** An altered source that did not do what it must. The rest of the failure is about that source. */
export interface FailedVariant {
  /** Its place in the challenge's list, from 1. */
  number: number;
  count: number;
  note?: string;
  /** Its language's id. */
  language: string;
  source: string;
}

/** Such as "variant 3 of 12 (reversed, in ruby)". `ownLanguage` is the solution's. */
export function variantName({ number, count, note, language }: FailedVariant, ownLanguage: string): string {
  const about = [note, language !== ownLanguage && `in ${language}`].filter(Boolean).join(", ");
  return `variant ${grouped(number)} of ${grouped(count)}${about && ` (${about})`}`;
}
