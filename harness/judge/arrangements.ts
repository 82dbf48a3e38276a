// The further ways in which flexible `io` lets a solution take its arguments.
import type { Convention } from "../model/convention.ts";
import { replaceScalars, replaceScalarType } from "../model/scalars.ts";
import { contains, itemType, type Type, type Value } from "../model/type.ts";
import { CODES, codesOf } from "./character-codes.ts";

export interface Arguments {
  args: readonly Value[];
  types: readonly Type[];
}

/** The parts of a convention that change the arguments themselves. */
export type Arrangement = Pick<Convention, "order" | "digits" | "strings" | "lists">;

/**
 * Every order is tried for up to this many parameters. For more, only the rotations and the reverse are, unless an
 * option names another.
 */
const MAX_PERMUTED = 4;
const STRING: Type = { kind: "string" };
const STRINGS: Type = { kind: "list", item: STRING };

const placesIn = (list: string) => list.split(",").map((place) => Number(place) - 1);
const listOf = (places: number[]) => places.map((place) => place + 1).join();
const isSpreadable = ({ kind }: Type) => kind === "list" || kind === "tuple";

function permutations(places: number[]): number[][] {
  if (places.length < 2) return [places];
  return places.flatMap((first) =>
    permutations(places.filter((other) => other !== first)).map((rest) => [first, ...rest]),
  );
}

/** Every order but the declared one. `named` is the order that an option asks for, which goes first. */
export function ordersOf(count: number, named: string | undefined): string[] {
  const places = [...Array(count).keys()];
  const rotations = places.map((at) => [...places.slice(at), ...places.slice(0, at)]);
  const orders = [
    [...places].reverse(),
    ...rotations,
    ...(count <= MAX_PERMUTED ? permutations(places) : []),
  ];
  const asked = named && listOf(placesIn(named).sort((a, b) => a - b)) === listOf(places) ? [named] : [];
  return [...new Set([...asked, ...orders.map(listOf)])].filter((order) => order !== listOf(places));
}

/** Lists the other arrangements of a function's arguments, with the fewest changes first. */
export function arrangementsOf(
  params: readonly Type[],
  named: Convention,
  withCodes: boolean,
): Arrangement[] {
  const ints = [...params.keys()].filter((place) => contains(params[place] as Type, "int", "bigint"));
  const asked = named.digits && placesIn(named.digits).every((place) => ints.includes(place)) && named.digits;
  const digits = new Set([asked || "", listOf(ints), ...ints.map((place) => listOf([place]))]);
  const texts: Arrangement[] = withCodes
    ? [{ strings: "lines" }, { strings: "codes" }]
    : [{ strings: "lines" }];
  const choices: Arrangement[][] = [
    [...digits].filter(Boolean).map((places) => ({ digits: places })),
    params.some((type) => contains(type, "string")) ? texts : [],
    // Two lists spread together could not be told apart.
    params.filter(isSpreadable).length === 1 ? [{ lists: "spread" }] : [],
    ordersOf(params.length, named.order).map((order) => ({ order })),
  ];
  return choices
    .reduce(
      (all, changes) => all.flatMap((old) => [old, ...changes.map((change) => ({ ...old, ...change }))]),
      [{}],
    )
    .slice(1)
    .sort((a, b) => Object.keys(a).length - Object.keys(b).length);
}

/** Whether only flexible `io` allows these arguments. */
export const isRearranged = ({ kind, order, digits, strings, lists }: Convention) =>
  order !== undefined ||
  digits !== undefined ||
  strings === "lines" ||
  strings === "codes" ||
  (kind === "function" && lists !== undefined);

/** One way to change an argument: each scalar of one kind, wherever it is, becomes a value of another type. */
interface Change {
  from: "int" | "bigint" | "string";
  to: Type;
  convert(value: Value): Value;
}

const AS_TEXT: Change[] = [
  { from: "int", to: STRING, convert: String },
  { from: "bigint", to: STRING, convert: String },
];
const AS_STRINGS: Record<string, Change[]> = {
  chars: [{ from: "string", to: STRINGS, convert: (text) => [...String(text)] }],
  lines: [{ from: "string", to: STRINGS, convert: (text) => String(text).split("\n") }],
  codes: [{ from: "string", to: CODES, convert: codesOf }],
};

/** The types that a function takes under a convention, before any list is spread, and how to convert to them. */
export function rearranged({ order, digits, strings }: Arrangement, declared: readonly Type[]) {
  const places = order ? placesIn(order) : [...declared.keys()];
  const asText = digits ? placesIn(digits) : [];
  const params = places.map((place) => {
    let type = declared[place] as Type;
    const changes = [...(AS_STRINGS[strings ?? ""] ?? []), ...(asText.includes(place) ? AS_TEXT : [])];
    const steps = changes.map(({ from, to, convert }) => {
      const before = type;
      type = replaceScalarType(type, from, to);
      return (value: Value) => replaceScalars(value, before, from, convert) as Value;
    });
    return { place, type, steps };
  });
  return {
    types: params.map(({ type }) => type),
    convert: (args: readonly Value[]) =>
      params.map(({ place, steps }) => steps.reduce((value, step) => step(value), args[place] as Value)),
  };
}

/** Gives each item of a list or a tuple an argument of its own. */
export function spread({ args, types }: Arguments): Arguments {
  const pairs = types.flatMap((type, index): [Value, Type][] => {
    const value = args[index] as Value;
    if (!isSpreadable(type) || !Array.isArray(value)) return [[value, type]];
    return value.map((item, place) => [item, itemType(type, place) as Type]);
  });
  return { args: pairs.map(([value]) => value), types: pairs.map(([, type]) => type) };
}

/** The parameters to compile a function for. Nothing where their number varies. */
export function compiledParams(arrangement: Arrangement, declared: readonly Type[]): Type[] | undefined {
  // A driver makes characters from the declared strings by itself.
  const strings = arrangement.strings === "chars" ? undefined : arrangement.strings;
  const { types } = rearranged({ ...arrangement, strings }, declared);
  if (!arrangement.lists) return types;
  if (types.some(({ kind }) => kind === "list")) return undefined;
  return types.flatMap((type) => (type.kind === "tuple" ? type.items : [type]));
}
