import { partsOf, type Type, type Value } from "../model/type.ts";
import { plainImage } from "./image/encode.ts";

function rowsOf(types: Type[]): Value[][] {
  const columns = types.map(junkOf);
  return [0, 1, 2, 3, 4].map((row) => columns.map((column) => column[row % column.length] as Value));
}

/** Answers of the right type that have nothing to do with any input, for testing a checker. */
export function junkOf(type: Type): Value[] {
  switch (type.kind) {
    case "bool":
      return [false, true];
    case "int":
      return [0, -1, 987_654_321, Number.MAX_SAFE_INTEGER, Number.MIN_SAFE_INTEGER];
    case "bigint":
      return ["0", "-1", "987654321", "9".repeat(400), `-1${"0".repeat(30)}`];
    case "bytes":
      return ["", "AA==", "/wANCiA=", "anVu".repeat(2000)];
    case "image":
      return [
        plainImage(1, 1, [0, 0, 0]),
        plainImage(7, 3, [255, 255, 255]),
        plainImage(2, 300, [255, 0, 1]),
      ];
    case "any":
      return [null, 0, "junk", [], {}, false, [[-1.5], { junk: null }]];
    case "nullable":
      return [null, ...junkOf(type.inner)];
    case "map": {
      const keys = type.key === "int" ? ["0", "-1", "987654321"] : ["", "__proto__", "junk é"];
      const values = junkOf(type.value);
      const entries = keys.map((key, index) => [key, values[index % values.length] as Value] as const);
      return [[], entries, ...entries.map((entry) => [entry])].map(Object.fromEntries);
    }
    case "record":
      return rowsOf(partsOf(type)).map((row) =>
        Object.fromEntries(type.fields.map(({ name }, index) => [name, row[index] as Value])),
      );
    case "float":
      return [0, -0.123_456, 1e300, -1e300];
    case "string":
      return ["", "\0junk\n\n é😁", "__proto__", "-1 junk 1e999", "junk ".repeat(2000)];
    case "list": {
      const items = junkOf(type.item).slice(0, 5);
      const repeated = Array<Value>(type.item.kind === "list" ? 3 : 500).fill(items[0] as Value);
      return [[], items, repeated, ...items.slice(1, 4).map((item) => [item])];
    }
    case "tuple":
      return rowsOf(type.items);
  }
}
