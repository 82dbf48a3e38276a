function skinsWon(holes) {
  let [first, second] = [0, 0];
  holes.forEach(([a, b], index) => {
    if (a < b) first = index + 1 - second;
    if (a > b) second = index + 1 - first;
  });
  return [first, holes.length - first];
}
