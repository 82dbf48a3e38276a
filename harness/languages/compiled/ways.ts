// The plan of a function in a typed language. Each way to call it is code that we write, and a request names one by number.
import { NOTATIONS } from "../../model/codec/arguments.ts";
import { STYLES, type Style } from "../../model/convention.ts";
import type { Signature } from "../../model/signature.ts";
import { contains, type Type } from "../../model/type.ts";
import { MAX_ENTRIES } from "../entries.ts";
import type { Call, FunctionPlan, PlanInput } from "../language.ts";
import { treeSource, treesOf } from "../plans.ts";
import { startWithRequests } from "../requests.ts";
import { compileFitting, type FittingBuild, wayFile } from "./fitting.ts";

/** One way to make the call of one signature. */
export interface Shape extends Signature {
  /** If it is `packed`, `params` is one tuple already. */
  style: Style;
  /** Whether the result comes through a further, last parameter. */
  hasOut: boolean;
}

/** A function under one choice of types, which the judge sees as an entry. */
export interface Callable {
  name: string;
  isHelper?: boolean;
  /** The code that calls it, or nothing if it cannot be called in this shape. */
  write(shape: Shape): string | undefined;
}

export interface WayBuild extends Omit<FittingBuild, "needed"> {
  /** The content of a way's file. */
  wrap(code: string, way: number): string;
  /** Every other file, given the names of the ways' files. */
  files(wayFiles: string[]): FunctionPlan["files"];
  /** Runs `built`. */
  run: string;
}

const packed = (items: readonly Type[]): Type[] => [{ kind: "tuple", items: [...items] }];

function shapesOf(signature: Signature): Shape[] {
  const { params, tree } = signature;
  const styles = tree ? STYLES.slice(0, 2) : params.length > 1 ? STYLES : STYLES.slice(0, 1);
  return [
    ...styles.map((style) => ({
      ...signature,
      params: style === "packed" ? packed(params) : params,
      style,
      hasOut: false,
    })),
    ...(tree ? [] : [{ ...signature, style: "plain" as const, hasOut: true }]),
  ];
}

/** The call of a shape in source code. `apply` calls a function once, and `entry` is the function if there is no tree. */
export function callSource(
  { params, style, tree }: Shape,
  entry: (name?: string) => string,
  argument: (index: number) => string,
  apply = (callee: string, args: string[]) => `${callee}(${args.join()})`,
): string {
  const call = (callee: string, args: string[]) =>
    style === "curried" && args.length > 0
      ? args.reduce((inner, arg) => apply(inner, [arg]), callee)
      : apply(callee, args);
  if (tree) return treeSource(tree, argument, (name, args) => call(entry(name), args));
  return call(
    entry(),
    params.map((_, index) => argument(index)),
  );
}

const keyOf = (entry: number, signature: number, style: Style, hasOut: boolean) =>
  [entry, signature, style, hasOut].join();

/** Numbers the distinct pieces of code. A callable that adds none is left out. */
function numbered(callables: Callable[], signatures: Signature[]) {
  const codes = new Map<string, number>();
  const ways = new Map<string, number>();
  const entries: { name: string; wayCount: number }[] = [];
  for (const { name, write } of callables) {
    if (entries.length === 2 * MAX_ENTRIES) break;
    const written = signatures.flatMap((signature, index) =>
      shapesOf(signature).flatMap((shape) => {
        const code = write(shape);
        return code === undefined
          ? []
          : [{ code, key: keyOf(entries.length, index, shape.style, shape.hasOut) }];
      }),
    );
    if (written.every(({ code }) => codes.has(code))) continue;
    for (const { code, key } of written) {
      if (!codes.has(code)) codes.set(code, codes.size);
      ways.set(key, codes.get(code) as number);
    }
    entries.push({ name, wayCount: codes.size });
  }
  return { codes: [...codes.keys()], ways, entries };
}

/** docs/architecture.md gives the form. */
function encode(call: Call, way: number, { returns }: Signature): string {
  const isPacked = call.style === "packed";
  const args = NOTATIONS.words.arguments(
    isPacked ? [[...call.args]] : call.args,
    isPacked ? packed(call.types) : call.types,
  );
  const isText = contains(returns, "string") && !contains(returns, "int", "any");
  return [way, call.take ?? -1, Number(isText), Number(call.outputs.includes("mutate")), args].join(" ");
}

export function wayPlan(given: PlanInput, callables: Callable[], build: WayBuild): FunctionPlan {
  const { extension } = build;
  const { codes, ways, entries } = numbered(callables, given.signatures);
  const wayFiles = codes.map((code, way) => [wayFile(way, extension), build.wrap(code, way)] as const);
  // If the likeliest function fits no way, its errors say more than the wrong answers of its helpers.
  const [first] = callables;
  const ofFirst = first?.isHelper ? undefined : entries.findLast(({ name }) => name === first?.name);
  const hasOut = [...ways.keys()].some((key) => key.endsWith("true"));
  const files = { ...build.files(wayFiles.map(([name]) => name)), ...Object.fromEntries(wayFiles) };
  return {
    kind: "function",
    files,
    sourceParts: Object.keys(files).filter((name) => name.endsWith(`.${extension}`)),
    compile: compileFitting({
      ...build,
      needed: treesOf(given).length > 0 ? "all" : (ofFirst?.wayCount ?? codes.length),
    }),
    start: startWithRequests(build.run),
    load: `load ${JSON.stringify({
      entries: entries.map(({ name }) => name),
      error: "defines no function that takes as many arguments as the challenge gives",
    })}`,
    encode(call) {
      const way = ways.get(keyOf(call.entry, call.signature, call.style, call.outputs.includes("pointer")));
      return encode(call, way ?? -1, given.signatures[call.signature] as Signature);
    },
    strings: ["string"],
    outputs: [["return", "stdout", "mutate"], ...(hasOut ? [["pointer"] as const] : [])],
  };
}

/** The first plan if it compiles, and otherwise the wider one, if that has more ways. */
export function widening(first: FunctionPlan, wider: FunctionPlan): FunctionPlan {
  return Object.keys(wider.files).length > Object.keys(first.files).length
    ? { ...first, fallback: wider }
    : first;
}
