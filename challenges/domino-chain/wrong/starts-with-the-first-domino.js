function formsLine([[left, right], ...rest]) {
  const continues = (hand, end) =>
    hand.length === 0 ||
    hand.some(([a, b], index) => (a === end || b === end) && continues(hand.toSpliced(index, 1), a + b - end));
  return continues(rest, left) || continues(rest, right);
}
