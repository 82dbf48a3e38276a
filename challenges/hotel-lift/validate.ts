export const MAX_STOPS = 12;
export const FLOORS = Array.from({ length: 31 }, (_, index) => index - 5).filter(
  (floor) => floor !== 0 && floor !== 13,
);

export default function validate(stops: number[]): string | undefined {
  if (stops.length < 1 || stops.length > MAX_STOPS) return `there must be 1 to ${MAX_STOPS} stops`;
  return stops.every((stop) => FLOORS.includes(stop))
    ? undefined
    : "a stop is from -5 to 25, and not 0 or 13";
}
