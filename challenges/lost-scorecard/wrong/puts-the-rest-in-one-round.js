function scorecard(rounds, best, worst, total) {
  const scores = [worst, ...Array.from({ length: rounds - 1 }, (_, index) => best + index)];
  scores[rounds - 1] += total - scores.reduce((sum, score) => sum + score);
  return scores;
}
