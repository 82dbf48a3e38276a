function scorecard(rounds, best, worst, total) {
  const others = rounds - 2;
  return [best, worst, ...Array.from({ length: others }, (_, i) => Math.floor((total - best - worst + i) / others))];
}
