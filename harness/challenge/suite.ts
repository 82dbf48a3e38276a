import type { Signature } from "../model/signature.ts";
import type { Case } from "./cases.ts";

/** The cases that one seed gives. */
export interface Suite {
  readonly seed: string;
  /** Random bytes that follow from the seed, and decide the order of the cases. */
  readonly orderKey: Uint8Array;
  readonly fixed: readonly Case[];
  readonly random: readonly Case[];
  readonly hidden: readonly Case[];
  /** Every way that these cases call a solution, in any format. */
  readonly signatures: readonly Signature[];
}

export const caseCount = ({ fixed, random, hidden }: Suite) => fixed.length + random.length + hidden.length;

export const casesOf = ({ fixed, random, hidden }: Suite): Case[] => [...fixed, ...hidden, ...random];
