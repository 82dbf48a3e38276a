const SQUARE = 4;
const DARK = [0, 0, 0];
const LIGHT = [255, 255, 255];

/** The readable solver. It gives rows of [r, g, b], and could as well give a PNG, a PPM or an SVG. */
export default function solve(n: number): number[][][] {
  const places = [...Array(n * SQUARE).keys()];
  const isDark = (x: number, y: number) => (Math.floor(x / SQUARE) + Math.floor(y / SQUARE)) % 2 === 0;
  return places.map((y) => places.map((x) => (isDark(x, y) ? DARK : LIGHT)));
}
