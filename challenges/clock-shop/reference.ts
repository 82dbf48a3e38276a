export type Clock = [hour: number, minute: number];

const MINUTES_ON_A_DIAL = 12 * 60;

function minutesBetween([hour, minute]: Clock, [otherHour, otherMinute]: Clock): number {
  const oneWay = Math.abs(60 * (hour - otherHour) + minute - otherMinute);
  return Math.min(oneWay, MINUTES_ON_A_DIAL - oneWay);
}

/** Some clock can stay as it is: between two clocks, moving the target one way or the other costs nothing more. */
export default function leastWinding(clocks: Clock[]): number {
  const windingTo = (target: Clock) =>
    clocks.reduce((total, clock) => total + minutesBetween(clock, target), 0);
  return Math.min(...clocks.map(windingTo));
}
