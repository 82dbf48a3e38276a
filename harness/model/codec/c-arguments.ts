import type { Style } from "../convention.ts";
import type { Signature } from "../signature.ts";
import { isMap, isScalar, partsOf, type Type, type Value, type ValueMap, withoutNull } from "../type.ts";
import { hexWord } from "./arguments.ts";
import { literals } from "./literal.ts";

/** How the runtime stores a value: an int, a double or a string. A capital is an array of them, and `R` of arrays. */
type Element = "i" | "d" | "s";

export interface Slot {
  /** The C type of the argument. */
  declaration: string;
  /** The runtime's array that holds it. */
  store: "ints" | "doubles" | "pointers";
  /** What it is, where the C type does not say. */
  role?: "count" | "width" | "lengths" | "keys" | "json";
  encode(value: Value): string;
}

export const C_TYPES = { i: "int", d: "double", s: "char*" };

const isGroup = ({ kind }: Type) => kind === "tuple" || kind === "record";
const isText = (type: Type) => ["string", "bigint"].includes(withoutNull(type).kind);
const leavesOf = (type: Type): Type[] => (isGroup(type) ? partsOf(type).flatMap(leavesOf) : [type]);

/** The one C type that every scalar in a fixed-size type fits, if there is one. */
function elementOf(type: Type): Element | undefined {
  const leaves = leavesOf(type);
  if (leaves.every(isText)) return "s";
  if (leaves.some((leaf) => isText(leaf) || !isScalar(leaf))) return undefined;
  return leaves.some(({ kind }) => kind === "float") ? "d" : "i";
}

/** The items of a tuple, or the fields of a record in order. */
const membersOf = (value: Value, type: Type) =>
  type.kind === "record"
    ? type.fields.map(({ name }) => (value as ValueMap)[name] as Value)
    : (value as Value[]);

function scalarsOf(value: Value, type: Type): Value[] {
  if (type.kind === "list") {
    const items = itemsOf(value);
    return isScalar(type.item) ? items : items.flatMap((item) => scalarsOf(item, type.item));
  }
  if (!isGroup(type)) return [value];
  const members = membersOf(value, type);
  return partsOf(type).flatMap((part, index) => scalarsOf(members[index] as Value, part));
}

/** A null list or map has none. */
const itemsOf = (value: Value) => (isMap(value) ? Object.values(value) : ((value ?? []) as Value[]));
const token = (value: Value) =>
  value === null ? "n" : typeof value === "string" ? hexWord(value) : Number(value);
const array = (element: Element, values: Value[]) =>
  [element.toUpperCase(), values.length, ...values.map(token)].join(" ");
const integer = (of: (value: Value) => number, role?: Slot["role"]): Slot => ({
  declaration: "long",
  store: "ints",
  role,
  encode: (value) => `i ${of(value)}`,
});
const pointer = (declaration: string, encode: Slot["encode"], role?: Slot["role"]): Slot => ({
  declaration,
  store: "pointers",
  role,
  encode: (value) => (value === null ? "n" : encode(value)),
});
const pointerTo = (element: Element, scalars: (value: Value) => Value[], role?: Slot["role"]) =>
  pointer(`${C_TYPES[element]}*`, (value) => array(element, scalars(value)), role);
const COUNT = integer((value) => itemsOf(value).length, "count");

const rowElement = (type: Type) =>
  type.kind === "list" && type.item.kind === "list" ? elementOf(type.item.item) : undefined;

/** The pointers and sizes that hold a list or a map, if its items are plain enough. */
function collectionSlots(type: Type, style: Style): Slot[] | undefined {
  if (type.kind === "map") {
    const element = elementOf(type.value);
    const keys = (value: Value) =>
      Object.keys(value as ValueMap).map((key) => (type.key === "int" ? Number(key) : key));
    const values = (value: Value) => itemsOf(value).flatMap((item) => scalarsOf(item, type.value));
    return (
      element && [pointerTo(type.key === "int" ? "i" : "s", keys, "keys"), pointerTo(element, values), COUNT]
    );
  }
  if (type.kind !== "list") return undefined;
  const scalars = (value: Value) => scalarsOf(value, type);
  const element = elementOf(type.item);
  if (element) return [pointerTo(element, scalars), COUNT];
  const inRows = rowElement(type);
  if (!inRows) return undefined;
  const lengths = (value: Value) => itemsOf(value).map((row) => itemsOf(row).length);
  if (style === "packed")
    return [pointerTo(inRows, scalars), COUNT, integer((value) => lengths(value)[0] ?? 0, "width")];
  const rows = (value: Value) => itemsOf(value).map((row) => array(inRows, scalarsOf(row, type.item)));
  return [
    pointer(`${C_TYPES[inRows]}**`, (value) => ["R", itemsOf(value).length, ...rows(value)].join(" ")),
    COUNT,
    pointerTo("i", lengths, "lengths"),
  ];
}

/** The C arguments that one parameter becomes. docs/language-list.md lists them. */
export function slotsOf(type: Type, style: Style): Slot[] {
  if (isText(type)) return [pointer("char*", (value) => `s ${token(value)}`)];
  if (type.kind === "float")
    return [{ declaration: "double", store: "doubles", encode: (value) => `d ${value}` }];
  if (isScalar(type)) return [integer(Number)];
  if (isGroup(type)) {
    return partsOf(type).flatMap((part, index) =>
      slotsOf(part, style).map((slot) => ({
        ...slot,
        encode: (value) => slot.encode(membersOf(value, type)[index] as Value),
      })),
    );
  }
  const present = withoutNull(type);
  const element = elementOf(present);
  if (element) return [pointerTo(element, (value) => scalarsOf(value, present))];
  const slots = collectionSlots(present, style);
  if (slots) return style === "length-first" ? [COUNT, ...slots.filter((slot) => slot !== COUNT)] : slots;
  const json = (value: Value) => literals([value], [type], { float: String }).join();
  return [
    { declaration: "char*", store: "pointers", role: "json", encode: (value) => `s ${hexWord(json(value))}` },
  ];
}

const hasRole = ({ params }: Signature, wanted: Slot["role"]) =>
  params.some((type) => slotsOf(type, "plain").some(({ role }) => role === wanted));

export const hasGrid = (signature: Signature) => hasRole(signature, "lengths");
export const hasLength = (signature: Signature) => hasRole(signature, "count");

export interface ResultShape {
  /** Nothing for a result that can only be printed. */
  element: Element | undefined;
  /** How many elements make an item; 0 for one on its own. */
  width: number;
  /** A map is a list of pairs. */
  isList: boolean;
  /** Which of a number and a pointer was returned then depends on the function's own type. */
  takesEither: boolean;
}

export function resultShapeOf(returns: Type): ResultShape {
  const type = withoutNull(returns);
  const pair = type.kind === "map" && { kind: "tuple" as const, items: [{ kind: type.key }, type.value] };
  const unit = pair || (type.kind === "list" ? type.item : type);
  return {
    element: elementOf(unit),
    width: isGroup(unit) ? leavesOf(unit).length : 0,
    isList: unit !== type,
    takesEither: type.kind === "bigint" || (type !== returns && isScalar(type) && type.kind !== "string"),
  };
}

/** The shape of the result, the slot that holds each parameter, then all the slots. */
export function cArguments(
  args: readonly Value[],
  types: readonly Type[],
  style: Style,
  returns: Type,
): string {
  const { element = "?", width, isList, takesEither } = resultShapeOf(returns);
  const starts: number[] = [];
  const tokens: string[] = [];
  types.forEach((type, index) => {
    const slots = slotsOf(type, style);
    starts.push(tokens.length + Number(slots[0]?.role === "count"));
    tokens.push(...slots.map((slot) => slot.encode(args[index] as Value)));
  });
  const shape = [takesEither ? element.toUpperCase() : element, width, Number(isList)];
  return [...shape, types.length, ...starts, tokens.length, ...tokens].join(" ");
}
