function travelled(stops) {
  const floor = stops.at(-1);
  return Math.abs(floor - (floor > 0) - (floor > 13));
}
