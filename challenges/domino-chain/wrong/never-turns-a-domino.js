function formsLine(dominoes, end) {
  return (
    dominoes.length === 0 ||
    dominoes.some(([a, b], index) => (end ?? a) === a && formsLine(dominoes.toSpliced(index, 1), b))
  );
}
