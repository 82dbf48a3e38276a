export type Domino = [number, number];

export const without = (hand: Domino[], domino: Domino) => hand.filter((other) => other != domino);