// When no convention passes, the report is about the one that the golfer most likely meant.

import type { Case } from "../challenge/cases.ts";
import type { Executable } from "../session/session.ts";
import { isRearranged } from "./arrangements.ts";
import { FIT } from "./fault.ts";
import type { Result } from "./judging.ts";

/** Hidden cases are left out, or a solution could signal them through the convention that is reported. */
export function visiblePasses({ attempt }: Result): number {
  let count = 0;
  // A wrong convention passes a case that expects an error as easily as the right one.
  for (const { origin, error } of attempt?.passed ?? []) if (origin !== "hidden" && !error) count++;
  return count;
}

/** Compared from the left, and higher is likelier. */
function meritsOf(result: Result, executables: Executable[]): number[] {
  const { fault, passedProbes, suitesPassed, isCutShort, executable, attempt } = result;
  // Every suite but the first is secret, so how a convention failed there must not show in the choice.
  if (suitesPassed > 0) return [1, suitesPassed];
  const convention = attempt?.candidate.convention;
  const fit = fault?.item?.origin === "hidden" ? FIT.answered : (fault?.fit ?? FIT.none);
  const passes = visiblePasses(result);
  // Rearranged arguments often turn a crash into nonsense, so they need a right answer to be believed.
  const isPlausible = !convention || !isRearranged(convention) || passes > 0;
  // One function may be listed twice, as a Perl sub is for each context, and then the better fit decides.
  const entry = Math.max(0, executable.entries.indexOf(convention?.entry ?? ""));
  const order = [isPlausible, -executables.indexOf(executable), convention ? -entry : 0];
  // One right answer may be luck.
  return [!isCutShort, 0, passedProbes, passes > 1 ? passes : 0, fit > FIT.none, ...order, fit].map(Number);
}

const isBetter = (a: number[], b: number[]) =>
  (a.map((merit, at) => merit - (b[at] ?? 0)).find(Boolean) ?? 0) > 0;

/**
 * A crash on the first case hides how well a convention fits. If it gets the next case right, it beats one that
 * gave nonsense.
 */
async function likelierCrash(failures: Result[], best: Result, probes: Case[]): Promise<Result | undefined> {
  if (best.fault?.verdict !== "wrong" || best.passedProbes || visiblePasses(best) > 0) return undefined;
  const crashed = failures
    .slice(0, failures.indexOf(best))
    .find(
      ({ executable, fault }) =>
        executable === best.executable && fault?.verdict === "error" && fault.fit === FIT.failed,
    );
  const next = probes.find((item) => item !== crashed?.fault?.item);
  return next && crashed?.attempt && !(await crashed.attempt.runAlone(next)).fault ? crashed : undefined;
}

/** `failures` are in the order of the list, and the earlier wins a tie. `executables` are those of the first build. */
export async function bestFit(
  failures: Result[],
  executables: Executable[],
  probes: Case[],
): Promise<Result | undefined> {
  // If a build for other types does not load, the failure under the declared types says more.
  const telling = failures.filter(({ attempt, executable }) => attempt || executables.includes(executable));
  if (telling.length === 0) return undefined;
  const best = telling
    .map((result) => ({ result, merits: meritsOf(result, executables) }))
    .reduce((leader, next) => (isBetter(next.merits, leader.merits) ? next : leader)).result;
  return (await likelierCrash(telling, best, probes)) ?? best;
}
