const SIDE = 128;
const SUN_RADIUS = 40;
const MOON_RADIUS = 36;

/** Gives a plain PBM, in which 0 is white and 1 is black. */
export default function draw(moonX: number, moonY: number): string {
  let image = `P1 ${SIDE} ${SIDE}\n`;
  // A pixel takes the colour of its centre.
  for (let y = 0.5; y < SIDE; y++) {
    for (let x = 0.5; x < SIDE; x++) {
      const isSun = (x - SIDE / 2) ** 2 + (y - SIDE / 2) ** 2 < SUN_RADIUS ** 2;
      const isMoon = (x - moonX) ** 2 + (y - moonY) ** 2 < MOON_RADIUS ** 2;
      image += isSun && !isMoon ? "0" : "1";
    }
  }
  return image;
}
