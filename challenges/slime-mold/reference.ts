import type { Cell } from "./cell.ts";

interface Node {
  x: number;
  y: number;
  isFood: boolean;
  isRemoved: boolean;
  neighbours: Node[];
  /** Marks a visit, so that a search needs no set of its own. */
  seenWithout?: Node;
}

/**
 * Joins every meal to the first by a straight trail. Each step goes to a cell that sorts earlier,
 * so no trail crosses uneaten food: all of that sorts after the meals.
 */
function growTrails(meals: Cell[], [homeX, homeY]: Cell): Node[] {
  const mold: Node[] = [];
  for (const meal of meals) {
    let x = meal[0];
    let y = meal[1];
    for (let isFood = true; !mold.some((node) => node.x === x && node.y === y); isFood = false) {
      const neighbours = mold.filter((node) => Math.abs(node.x - x) < 2 && Math.abs(node.y - y) < 2);
      const node: Node = { x, y, isFood, isRemoved: false, neighbours, seenWithout: undefined };
      for (const neighbour of neighbours) neighbour.neighbours.push(node);
      mold.push(node);
      x += Math.sign(homeX - x);
      y += Math.sign(homeY - y);
    }
  }
  return mold;
}

function countFoodReached(from: Node, without: Node): number {
  if (from === without || from.isRemoved || from.seenWithout === without) return 0;
  from.seenWithout = without;
  return from.neighbours.reduce(
    (count, next) => count + countFoodReached(next, without),
    Number(from.isFood),
  );
}

export default function growMold(food: Cell[], n: number): Cell[] {
  const meals = food.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]).slice(0, n);
  if (!meals[0]) return [];
  const mold = growTrails(meals, meals[0]);
  const home = mold[0];
  // One pass is enough: a cell that the meals need is still needed once others have gone.
  for (const node of mold) {
    if (home && !node.isFood) node.isRemoved = countFoodReached(home, node) === n;
  }
  return mold.filter((node) => !node.isRemoved).map(({ x, y }) => [x, y]);
}
