import type { Case } from "../challenge/cases.ts";
import type { Value } from "../model/type.ts";

/** The answers to compare. Several readers often find the same one, and a checker need see it only once. */
export class Claims {
  readonly all: { item: Case; output: Value }[] = [];
  private readonly latest = new Map<Case, number>();

  /** The claims that follow are kept even if they repeat an earlier one. */
  startAfresh(): void {
    this.latest.clear();
  }

  /** Gives its place in `all`. */
  add(item: Case, output: Value): number {
    const known = this.latest.get(item);
    if (known !== undefined && this.all[known]?.output === output) return known;
    this.latest.set(item, this.all.length);
    return this.all.push({ item, output }) - 1;
  }
}
