import type { Generate, Random } from "../../harness/challenge/hooks.ts";
import type { Domino } from "./reference.ts";

const VALUES = [0, 1, 2, 3, 4, 5, 6];
const MAX_DOMINOES = 7;

function holds(hand: Domino[], a: number, b: number): boolean {
  return hand.some((domino) => (domino[0] === a && domino[1] === b) || (domino[0] === b && domino[1] === a));
}

/** Stops short if no unused domino fits its end. */
function randomLine(random: Random, values: number[], length: number): Domino[] {
  const line: Domino[] = [];
  let end = random.pick(values);
  while (line.length < length) {
    const choices = values.filter((value) => !holds(line, end, value));
    if (choices.length === 0) break;
    const next = random.pick(choices);
    line.push([end, next]);
    end = next;
  }
  return line;
}

/** A closed ring beside a line: counting values says yes, but the two never touch. */
function twoGroups(random: Random, length: number): Domino[] {
  const values = random.shuffle(VALUES);
  const ringLength = random.pick([1, 3, 4].filter((choice) => choice < length));
  const ringValues = values.splice(0, ringLength);
  const ring = ringValues.map((value, index): Domino => [value, ringValues.at(index - 1) ?? value]);
  return [...ring, ...randomLine(random, values, length - ringLength)];
}

function randomHand(random: Random, length: number): Domino[] {
  const hand: Domino[] = [];
  while (hand.length < length) {
    const a = random.pick(VALUES);
    const b = random.pick(VALUES);
    if (!holds(hand, a, b)) hand.push([a, b]);
  }
  return hand;
}

function anyHand(random: Random, length: number): Domino[] {
  const kind = random.float();
  if (kind < 0.32) return randomLine(random, VALUES, length);
  if (kind < 0.5 && length > 1) return twoGroups(random, length);
  return randomHand(random, length);
}

const generate: Generate<[dominoes: Domino[]]> = (random, size) => {
  const length = Math.min(random.int(1, 4) + Math.round(4 * size), MAX_DOMINOES);
  const hand = random.shuffle(anyHand(random, length));
  return [hand.map((domino): Domino => (random.bool() ? domino : [domino[1], domino[0]]))];
};

export default generate;
