function winding(clocks) {
  const times = clocks.map(([hour, minute]) => hour * 60 + minute);
  return Math.min(...times.map((target) => times.reduce((total, time) => total + ((target - time + 720) % 720), 0)));
}
