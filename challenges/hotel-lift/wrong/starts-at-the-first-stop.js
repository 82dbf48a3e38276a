function travelled(stops) {
  const heights = stops.map((floor) => floor - (floor > 0) - (floor > 13));
  return heights.slice(1).reduce((total, height, index) => total + Math.abs(height - heights[index]), 0);
}
