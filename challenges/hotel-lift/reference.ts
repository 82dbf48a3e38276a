/** How many storeys a floor is above floor 1. */
function heightOf(floor: number): number {
  if (floor < 0) return floor;
  return floor < 13 ? floor - 1 : floor - 2;
}

export default function storeysTravelled(stops: number[]): number {
  let floor = 1;
  let travelled = 0;
  for (const stop of stops) {
    travelled += Math.abs(heightOf(stop) - heightOf(floor));
    floor = stop;
  }
  return travelled;
}
