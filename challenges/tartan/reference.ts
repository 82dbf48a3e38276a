const [RED, GREEN, BLUE] = [4, 2, 1];

const colourOf = (digit: string) => [RED, GREEN, BLUE].map((light) => (Number(digit) & light ? 255 : 0));

export default function weave(sett: string): number[][][] {
  const mirrored = [...sett, ...[...sett].reverse()];
  const threads = [...mirrored, ...mirrored].map(colourOf);
  return threads.map((across, y) => threads.map((down, x) => ((x + y) % 4 < 2 ? down : across)));
}
