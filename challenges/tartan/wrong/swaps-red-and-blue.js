function weave(sett) {
  const half = [...sett, ...[...sett].reverse()];
  const threads = [...half, ...half].map((digit) => [1, 2, 4].map((light) => (digit & light ? 255 : 0)));
  return threads.map((across, y) => threads.map((down, x) => ((x + y) % 4 < 2 ? down : across)));
}
