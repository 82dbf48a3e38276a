function informed(n, calls) {
  const known = Array.from({ length: n }, (_, neighbour) => 1 << neighbour);
  for (let round = 0; round < n; round++) for (const [a, b] of calls) known[a] = known[b] |= known[a];
  return known.filter((secrets) => secrets === 2 ** n - 1).length;
}
