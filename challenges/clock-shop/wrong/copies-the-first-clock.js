function winding(clocks) {
  const times = clocks.map(([hour, minute]) => hour * 60 + minute);
  return times.reduce((total, time) => total + Math.abs(((time - times[0] + 1080) % 720) - 360), 0);
}
