function travelled(stops) {
  const heights = [1, ...stops].map((floor) => (floor > 13 ? floor - 1 : floor));
  return stops.reduce((total, _, index) => total + Math.abs(heights[index + 1] - heights[index]), 0);
}
