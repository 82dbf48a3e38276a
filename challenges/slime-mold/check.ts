import type { Check } from "../../harness/challenge/hooks.ts";
import { type Cell, cellName, type Input } from "./cell.ts";

interface Node {
  name: string;
  cell: Cell;
  /** Neighbours that the search has yet to try from here. */
  untried: Node[];
  /** When the search arrived, counting from 1; 0 if it never did. */
  order: number;
  /** The least `order` that this node or its descendants touch. */
  lowest: number;
  /** How many pieces the mold falls into without this cell. */
  piecesWithout: number;
}

/** Half of the eight directions: each link is made from one end. */
const FORWARD_STEPS: Cell[] = [
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
];

function linkNeighbours(mold: Map<string, Node>): void {
  for (const node of mold.values()) {
    for (const step of FORWARD_STEPS) {
      const neighbour = mold.get(cellName([node.cell[0] + step[0], node.cell[1] + step[1]]));
      if (!neighbour) continue;
      node.untried.push(neighbour);
      neighbour.untried.push(node);
    }
  }
}

/** Hopcroft and Tarjan's search for cut vertices, with its own stack because a mold can be very long. */
function search(root: Node): void {
  let visited = 1;
  root.order = root.lowest = visited;
  const path = [root];
  for (let node = path.at(-1); node; node = path.at(-1)) {
    const next = node.untried.pop();
    if (!next) {
      path.pop();
      const parent = path.at(-1);
      if (!parent) return;
      parent.lowest = Math.min(parent.lowest, node.lowest);
      if (node.lowest >= parent.order) parent.piecesWithout++;
    } else if (next.order > 0) {
      node.lowest = Math.min(node.lowest, next.order);
    } else {
      next.order = next.lowest = ++visited;
      // The piece that holds the root.
      next.piecesWithout = 1;
      path.push(next);
    }
  }
}

function describeMiscount(eaten: Node[], n: number): string {
  const count = `rule 1: the mold covers ${eaten.length} food, not ${n}`;
  return eaten.length === 0 ? count : `${count}: ${eaten.map(({ name }) => name).join(" ")}`;
}

const check: Check<Input, Cell[]> = ({ input: [food, n], output }) => {
  const mold = new Map<string, Node>();
  for (const cell of output) {
    const name = cellName(cell);
    if (mold.has(name)) return `no repeats: ${name} is listed more than once`;
    mold.set(name, { name, cell, untried: [], order: 0, lowest: 0, piecesWithout: 0 });
  }
  const nodes = [...mold.values()];
  const foodNames = new Set(food.map(cellName));

  const eaten = nodes.filter(({ name }) => foodNames.has(name));
  if (eaten.length !== n) return describeMiscount(eaten, n);

  const root = nodes[0];
  if (!root) return undefined;
  linkNeighbours(mold);
  search(root);
  const stray = nodes.find(({ order }) => order === 0);
  if (stray) return `rule 2: ${stray.name} is not connected to ${root.name}`;

  const spare = nodes.find(({ name, piecesWithout }) => piecesWithout < 2 && !foodNames.has(name));
  if (spare) return `rule 3: ${spare.name} can be removed: it is not food, and the rest stays connected`;
  return undefined;
};

export default check;
