/** Starts with the lowest scores that are allowed, then raises each as far as it will go, from the highest down. */
export default function scorecard(rounds: number, best: number, worst: number, total: number): number[] {
  const lowest = Array.from({ length: rounds - 2 }, (_, index) => best + 1 + index);
  const headroom = worst - best - (rounds - 1);
  let missing = total - lowest.reduce((sum, score) => sum + score, best + worst);
  const raised = lowest.reverse().map((score) => {
    const extra = Math.min(missing, headroom);
    missing -= extra;
    return score + extra;
  });
  return [worst, ...raised, best];
}
