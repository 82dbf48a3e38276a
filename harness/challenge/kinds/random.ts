import type { Kind } from "./kind.ts";

export const random: Kind = {
  needsCases: true,
  usesOutcomes: true,
  objectionTo: (shape) =>
    shape.kind === "one"
      ? undefined
      : 'a random challenge has one function. Declare it with "params" and "returns", or remove "kind".',
  modes: () => [{}],
};
