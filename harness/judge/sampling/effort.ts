/** How closely a random solution is looked at. The times are the solution's CPU time and sleep, start-up included. */
export interface Effort {
  /** Every case is cleared of the first bias, then of the next, so that none goes without runs if time is short. */
  biases: readonly number[];
  /** After this, only a case that is in doubt gets more runs. */
  ms: number;
  /** For one case that is in doubt. */
  doubtMs: number;
}

/** Swapping each of three items with any position has a bias of 0.0062, and a coin that falls 55 to 45 has 0.005. */
export const EFFORTS = {
  /** Enough to tell which convention a solution answers by. */
  quick: { biases: [1, 0.1], ms: 2000, doubtMs: 45_000 },
  usual: { biases: [1, 0.1, 0.02, 0.005], ms: 15_000, doubtMs: 45_000 },
  final: { biases: [1, 0.1, 0.02, 0.005, 0.0005], ms: 45_000, doubtMs: 120_000 },
} satisfies Record<string, Effort>;

/** The chance that one suite rejects a right solution. A submission may meet 100,000 suites within one in a billion. */
export const RISK = 1e-14;

/** Without `fair`, an outcome may be this many times rarer than it is listed. */
export const MAX_SKEW = 50;
