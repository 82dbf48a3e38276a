function skinsWon(holes) {
  const won = [0, 0];
  let pot = 1;
  for (const [first, second] of holes) {
    if (first !== second) won[first < second ? 0 : 1] += pot;
    pot = first === second ? 2 : 1;
  }
  return won;
}
