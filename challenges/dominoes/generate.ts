import type { Random } from "../../harness/challenge/hooks.ts";
import { type Domino, points_domino, prem_domino, suiv_domino } from "./reference.ts";

/** One way to obtain a domino. `place` is its position in the table, and tells dominoes apart. */
interface Term {
  place: number;
  call: string;
}

const TABLE_LENGTH = 28;
const POINTS = Array.from({ length: 13 }, (_, points) => points);

function buildTable(): Domino[] {
  let domino = prem_domino(0);
  const table = [domino];
  while (table.length < TABLE_LENGTH) {
    domino = suiv_domino(domino);
    table.push(domino);
  }
  return table;
}

function successors(terms: Term[]): Term[] {
  return terms
    .filter(({ place }) => place < TABLE_LENGTH - 1)
    .map(({ place, call }) => ({ place: place + 1, call: `suiv_domino(${call})` }));
}

function* pairs(firsts: Term[], seconds: Term[]): Generator<string> {
  for (const first of firsts) {
    for (const second of seconds) {
      if (first.place !== second.place) yield `chainable2(${first.call}, ${second.call})`;
    }
  }
}

function areDifferent(
  first: { place: number },
  second: { place: number },
  third: { place: number },
): boolean {
  return first.place !== second.place && second.place !== third.place && first.place !== third.place;
}

/** Every ordered triple twice: turned at random, then with each domino turned the other way. */
function* triples(random: Random, dominoes: { place: number; calls: [string, string] }[]): Generator<string> {
  for (const first of dominoes) {
    for (const second of dominoes) {
      for (const third of dominoes) {
        if (!areDifferent(first, second, third)) continue;
        const d = random.int(0, 1);
        const e = random.int(0, 1);
        const f = random.int(0, 1);
        yield `chainable3(${first.calls[d]}, ${second.calls[e]}, ${third.calls[f]})`;
        yield `chainable3(${first.calls[1 - d]}, ${second.calls[1 - e]}, ${third.calls[1 - f]})`;
      }
    }
  }
}

export function* all(random: Random): Generator<string> {
  const table = buildTable();
  const dominoes = table.map(([a, b], place) => {
    const calls: [string, string] = [`cons_domino(${a}, ${b})`, `cons_domino(${b}, ${a})`];
    return { place, calls };
  });
  const built = dominoes.flatMap(({ place, calls }) => [...new Set(calls)].map((call) => ({ place, call })));
  const firsts = POINTS.map((points) => ({
    place: table.findIndex((domino) => points_domino(domino) === points),
    call: `prem_domino(${points})`,
  }));
  const nexts = successors(built);

  for (const points of POINTS) yield `compte_domino(${points})`;
  for (const { call } of [...built, ...firsts, ...nexts, ...successors(firsts), ...successors(nexts)]) {
    yield `val_inf(${call})`;
    yield `val_sup(${call})`;
    yield `points_domino(${call})`;
  }

  yield* pairs(built, built);
  yield* triples(random, dominoes);

  // prem_domino and suiv_domino might give a representation that cons_domino never does.
  yield* pairs(firsts, built);
  yield* pairs(nexts, firsts);
  for (const first of firsts) {
    for (const next of nexts) {
      const other = random.pick(built);
      if (areDifferent(first, next, other)) yield `chainable3(${first.call}, ${next.call}, ${other.call})`;
    }
  }
}
