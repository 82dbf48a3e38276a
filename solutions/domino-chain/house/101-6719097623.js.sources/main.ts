import { type Domino, without } from "./lib/hand.ts";

// With no end yet, `value - end` is NaN, so any domino may start the line.
const formsLine = (hand: Domino[], end?: number): boolean =>
  !hand[0] ||
  hand.some((domino) =>
    domino.some((value, side) => (value - end! ? 0 : formsLine(without(hand, domino), domino[1 - side]))),
  );

export default formsLine;