import { fromLatin1, lenientTextOf, utf8 } from "../../text/utf8.ts";
import { typeAsLists } from "../as-lists.ts";
import { fitted, isIntList, MAX_VALUE_DEPTH } from "../fit.ts";
import { imageFileIn } from "../image/file.ts";
import { doubleWrittenAs, isPlainInteger } from "../numbers.ts";
import { allowsNull, isMap, isScalar, partsOf, type Type, type Value, withoutNull } from "../type.ts";
import { readPrinted } from "./printed.ts";
import {
  type Dialect,
  type Pair,
  type ReadingRules,
  readAsSequence,
  readEntries,
  readItems,
  withoutLeadingNewline,
} from "./reading.ts";
import { entriesOf, formOf } from "./returned.ts";

const isCharacter = (item: unknown) =>
  typeof item === "string" && item.length === ((item.codePointAt(0) ?? 0) > 0xffff ? 2 : 1);

/** The digits of a result that is an integer too large for a double. */
function hugeDigits(result: unknown): string | undefined {
  const digits = formOf(result, "integer");
  return typeof digits === "string" && isPlainInteger(digits) ? digits : undefined;
}

class ResultReader {
  private readonly isStrict: boolean;
  private readonly isFlexible: boolean;
  private readonly dialect: Dialect;
  private depth = 0;

  constructor(private readonly rules: ReadingRules) {
    this.isStrict = rules.io === "strict";
    this.isFlexible = rules.io === "flexible";
    this.dialect = rules.dialect ?? {};
  }

  private lacks(kind: NonNullable<Dialect["lacks"]>[number]): boolean {
    return this.dialect.lacks?.includes(kind) === true;
  }

  private readonly part = (result: unknown, type: Type): Value | undefined => {
    const value = ++this.depth > MAX_VALUE_DEPTH ? undefined : this.read(result, type);
    this.depth--;
    return value;
  };

  read(result: unknown, declared: Type): Value | undefined {
    if (result === undefined) return undefined;
    if (result === null && allowsNull(declared)) return null;
    const type = withoutNull(declared);
    if (type.kind === "bytes") return fitted(this.bytes(result, type), type);
    if (type.kind === "image") return fitted(imageFileIn(result), type);
    const bytes = formOf(result, "bytes");
    if (typeof bytes === "string" && !this.isStrict) {
      const buffer = fromLatin1(bytes);
      return this.read(
        type.kind === "list" || type.kind === "tuple" ? [...buffer] : lenientTextOf(buffer),
        type,
      );
    }
    if (type.kind === "bool") return this.bool(result);
    if (type.kind === "string") return this.string(result);
    if (isScalar(type)) return this.number(result, type);
    if (type.kind === "any") return this.any(result, type);
    if (typeof result === "string") return this.isStrict ? undefined : readPrinted(result, type);
    return type.kind === "map" || type.kind === "record" ? this.map(result, type) : this.list(result, type);
  }

  /** Text stands for the bytes that printing it would give. */
  private bytes(result: unknown, type: Type): unknown {
    const raw = formOf(result, "bytes");
    if (typeof raw === "string") return fromLatin1(raw);
    if (typeof result === "string") return this.isStrict ? undefined : utf8(result);
    return this.list(result, typeAsLists(type));
  }

  private bool(result: unknown): boolean | undefined {
    if (typeof result === "boolean") return result;
    if (this.isStrict) return this.lacks("bool") && (result === 0 || result === 1) ? result === 1 : undefined;
    const truthy = this.dialect.truthy ?? Boolean;
    if (!isMap(result)) return truthy(result as Parameters<typeof truthy>[0]);
    const items = result.map ?? result.table ?? result.set;
    if (Array.isArray(items)) return truthy(items);
    if (hugeDigits(result) !== undefined || "fraction" in result) return true;
    if ("truthy" in result) return result.truthy === true;
    const name = typeof result.other === "string" ? result.other : "";
    if (/^[+-]?inf(inity)?$/i.test(name)) return true;
    return this.isFlexible && /^[+-]?nan$/i.test(name) ? false : undefined;
  }

  private number(result: unknown, type: Type): Value | undefined {
    if (typeof result === "string") {
      if (!this.isStrict) return readPrinted(result, type);
      return type.kind === "bigint" && this.lacks("bigint") && isPlainInteger(result) ? result : undefined;
    }
    const digits = hugeDigits(result);
    if (digits !== undefined) return type.kind === "bigint" ? digits : readPrinted(digits, type);
    const fraction = formOf(result, "fraction");
    if (typeof fraction === "string") return type.kind === "float" ? readPrinted(fraction, type) : undefined;
    const plain = typeof result === "boolean" && !this.isStrict ? Number(result) : result;
    const number = type.kind === "float" ? (formOf(plain, "float") ?? plain) : plain;
    if (typeof number !== "number") return undefined;
    if (type.kind === "float") return Number.isFinite(number) ? number : undefined;
    if (Number.isSafeInteger(number)) return type.kind === "int" ? number : String(number);
    // A large float stands for the one integer that it holds, whatever its shortest text suggests.
    const isExact = type.kind === "bigint" && Number.isInteger(number) && !this.isStrict;
    return isExact ? String(BigInt(number)) : undefined;
  }

  private string(result: unknown): string | undefined {
    const isWhole = this.depth === 0;
    if (typeof result === "string") return isWhole ? withoutLeadingNewline(result, this.rules) : result;
    if (this.isStrict) return undefined;
    if (typeof result === "number") return String(result);
    const items = this.itemsOf(result);
    if (!items) return hugeDigits(result);
    const mayBeLines = this.isFlexible && isWhole;
    const { expected } = this.rules;
    // Lines of one character look like the characters of one line.
    const isColumn =
      mayBeLines &&
      typeof expected === "string" &&
      expected.trimEnd().includes("\n") &&
      !items.includes("\n");
    if (items.every(isCharacter) && !isColumn) return this.string(items.join(""));
    const lines = mayBeLines && readItems(items, { kind: "list", item: { kind: "string" } }, this.part);
    return lines ? this.string(lines.join("\n")) : undefined;
  }

  private itemsOf(result: unknown, mayBeNull = false): unknown[] | undefined {
    if (Array.isArray(result)) return result;
    const entries = entriesOf(result, "table");
    return entries && this.dialect.tables?.itemsOf(entries, mayBeNull);
  }

  private list(result: unknown, type: Type): Value | undefined {
    const takesSet = this.isFlexible && this.rules.unordered && this.depth === 0 && type.kind === "list";
    const items = this.itemsOf((takesSet && formOf(result, "set")) || result, partsOf(type).some(allowsNull));
    if (!items) return undefined;
    if (isIntList(items, type)) return items;
    const missing = type.kind === "tuple" && this.lacks("null") ? type.items.slice(items.length) : [];
    const isShort = missing.length > 0 && missing.every(allowsNull);
    return readItems(isShort ? [...items, ...missing.map(() => null)] : items, type, this.part);
  }

  /** Many languages turn a key from a number into text, or back, so either will do. */
  private readonly keyOf = (key: unknown): string | undefined => {
    if (typeof key === "string" || typeof key === "number") return String(key);
    return hugeDigits(key);
  };

  private map(result: unknown, type: Type & { kind: "map" | "record" }): Value | undefined {
    const entries = entriesOf(result, "map") ?? entriesOf(result, "table");
    if (entries) return readEntries(entries, type, this.keyOf, this.part);
    if (!Array.isArray(result)) return undefined;
    const { tables } = this.dialect;
    const indexed =
      tables &&
      result
        .map((item, index): Pair => [index + tables.firstKey, item])
        .filter(([, item]) => item !== null || !this.lacks("null"));
    const map = indexed && readEntries(indexed, type, this.keyOf, this.part);
    if (map !== undefined || !(this.isFlexible || this.lacks(type.kind))) return map;
    return readAsSequence(type, (standIn) => readItems(result, standIn, this.part));
  }

  private any(result: unknown, type: Type): Value | undefined {
    if (Array.isArray(result)) return readItems(result, type, this.part);
    if (typeof result === "string" || typeof result === "boolean") return result;
    const entries = entriesOf(result, "map") ?? entriesOf(result, "table");
    if (entries) return readEntries(entries, type, this.keyOf, this.part);
    const digits = hugeDigits(result);
    return digits === undefined ? this.number(result, { kind: "float" }) : doubleWrittenAs(digits);
  }
}

/** The value that a result from `parseResult` stands for under the declared type, or nothing. */
export function readReturned(result: unknown, type: Type, rules: ReadingRules = {}): Value | undefined {
  return new ResultReader(rules).read(result, type);
}
