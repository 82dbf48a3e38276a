function winding(clocks) {
  const times = clocks.map(([hour, minute]) => (hour % 12) * 60 + minute);
  return Math.min(...times.map((target) => times.reduce((total, time) => total + Math.abs(time - target), 0)));
}
