function informed(n, calls) {
  const known = Array.from({ length: n }, (_, neighbour) => 1 << neighbour);
  for (const [caller, called] of calls) known[called] |= known[caller];
  return known.filter((secrets) => secrets === 2 ** n - 1).length;
}
