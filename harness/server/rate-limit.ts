import { keepRecent } from "../recent.ts";
import { Refusal } from "./refusal.ts";

const MAX_KEYS = 10_000;

/** Lets each key act `burst` times at once, and then once in every `intervalMs`. */
export class RateLimit {
  /** When each key will have its whole burst again. */
  private readonly restored = new Map<string, number>();

  constructor(
    private readonly burst: number,
    private readonly intervalMs: number,
    private readonly complaint: string,
  ) {}

  require(key: string): void {
    const waitMs = (this.restored.get(key) ?? 0) - performance.now() - (this.burst - 1) * this.intervalMs;
    if (waitMs <= 0) return;
    const seconds = Math.ceil(waitMs / 1000);
    throw new Refusal(429, `${this.complaint} Try again in ${seconds} s.`, seconds);
  }

  spend(key: string): void {
    const from = Math.max(this.restored.get(key) ?? 0, performance.now());
    keepRecent(this.restored, key, from + this.intervalMs, MAX_KEYS);
  }
}
