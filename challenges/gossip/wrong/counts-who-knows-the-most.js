function informed(n, calls) {
  const known = Array.from({ length: n }, (_, neighbour) => 1 << neighbour);
  for (const [a, b] of calls) known[a] = known[b] |= known[a];
  return known.filter((secrets) => secrets === Math.max(...known)).length;
}
