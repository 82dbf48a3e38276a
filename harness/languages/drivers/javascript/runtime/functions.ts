import { types } from "node:util";
import vm from "node:vm";
import { write } from "../../../../files/blocking-io.ts";
import type { CallTree } from "../../../../model/signature.ts";
import { chooseEntries } from "../../../entries.ts";
import type { Outline } from "../outline.ts";
import { describeError } from "./describe-error.ts";
import { encode, firstItems } from "./encode.ts";
import { freshRealm, nodeGlobalsMissingFrom, type Realm } from "./realm.ts";
import { sharedRealm, watchNextCalls } from "./screening.ts";
import { makeHost } from "./shell-globals.ts";

type Callable = (...args: unknown[]) => unknown;

class Misfit extends Error {}

let entries: Callable[] = [];
let trees: CallTree[] = [];
let named = new Map<string, Callable>();
let parseInRealm = JSON.parse;
let evaluateInRealm: (code: string) => unknown[];

/** A small Buffer is usually a view of a shared pool, which would show in its `buffer`. */
const ownBuffer = (base64: string) => Buffer.from(Uint8Array.from(Buffer.from(base64, "base64")).buffer);

function realmWithNode(): Realm {
  const quit = () => {
    throw "quit() was called";
  };
  const realm = freshRealm(makeHost({ stdin: () => "", argv: [], quit }));
  // Node's own stream may write later than the reply does.
  const stdout = { write: (text: string) => write(1, text) ?? true };
  Object.defineProperty(process, "stdout", { value: stdout, configurable: true });
  Object.defineProperty(realm, "golf bytes", { value: ownBuffer, configurable: true });
  const own: Record<string, unknown> = { require, module: { exports: {} }, global: realm };
  for (const name of nodeGlobalsMissingFrom(realm)) {
    Object.defineProperty(realm, name, {
      configurable: true,
      get: () => own[name] ?? Reflect.get(globalThis, name),
      set: (value) => Object.defineProperty(realm, name, { value, writable: true, enumerable: true }),
    });
  }
  return realm;
}

let unusedRealm: Realm | undefined;

/** Makes the first realm while the driver waits for its first request. */
export function prepareRealm(): void {
  unusedRealm = realmWithNode();
}

function newRealm(): Realm {
  const realm = unusedRealm ?? realmWithNode();
  unusedRealm = undefined;
  return realm;
}

const functionNames = (tree: CallTree | number): string[] =>
  typeof tree === "number" ? [] : [tree[0], ...(tree.slice(1) as CallTree[]).flatMap(functionNames)];

export function load(request: Outline & { trees: CallTree[]; screenMs?: number }): string {
  const realm = request.screenMs ? sharedRealm(request.script, newRealm) : newRealm();
  watchNextCalls(request.screenMs);
  const before = new Map(Object.keys(realm).map((name) => [name, realm[name]]));
  parseInRealm = realm.JSON.parse;
  evaluateInRealm = (code) => vm.runInContext(code, realm);
  let script: vm.Script;
  try {
    script = new vm.Script(request.script, { filename: "solution.js" });
  } catch (error) {
    return `syntax ${JSON.stringify(describeError(error))}`;
  }
  let value: unknown;
  let failure: string | undefined;
  try {
    value = script.runInContext(realm);
  } catch (error) {
    failure = describeError(error);
  }
  const evaluate = (code: string, lineOffset = 0): unknown => {
    try {
      return vm.runInContext(`(${code}\n)`, realm, { filename: "solution.js", lineOffset });
    } catch {
      return undefined;
    }
  };
  const functionsAmong = (pairs: [string, unknown][]) =>
    pairs.filter(
      (pair): pair is [string, Callable] => typeof pair[1] === "function" && before.get(pair[0]) !== pair[1],
    );

  trees = request.trees;
  const wanted = trees.length
    ? trees.flatMap(functionNames)
    : [...request.names, ...Object.keys(realm).reverse()];
  named = new Map(functionsAmong([...new Set(wanted)].map((name) => [name, evaluate(name)])));
  if (trees.length) {
    const absent = wanted.find((name) => !named.has(name));
    return `loaded ${JSON.stringify(absent ? { error: failure ?? `${absent} is not defined` } : { entries: [""] })}`;
  }
  const haveNames = new Set<unknown>(named.values());
  const { script: text, expressions } = request;
  const linesBefore = (code: string) => text.slice(0, text.indexOf(code)).split("\n").length - 1;
  const nameless = [
    value,
    ...expressions.map((code) => evaluate(code, linesBefore(code))),
    evaluate("module.exports"),
  ]
    .filter((found) => !haveNames.has(found))
    .map((found): [string, unknown] => ["", found]);
  const asEntry = ([name, callable]: [string, Callable]) => ({ name, callable });
  const found = [
    ...functionsAmong(nameless).slice(0, request.order.limit).map(asEntry),
    ...chooseEntries([...named].map(asEntry), request.order),
  ];
  entries = found.map(({ callable }) => callable);
  return `loaded ${JSON.stringify({ entries: found.map(({ name }) => name), error: failure })}`;
}

function apply(callable: Callable | undefined, style: string | undefined, args: unknown[]): unknown {
  if (style === "packed") return callable?.(args);
  if (style !== "curried" || args.length === 0) return Reflect.apply(callable as Callable, undefined, args);
  let result: unknown = callable;
  for (let index = 0; index < args.length; index++) {
    if (typeof result !== "function") throw new Misfit("the function is not curried");
    result = result(args[index]);
  }
  return result;
}

function evaluateTree(tree: CallTree | number, style: string | undefined, args: unknown[]): unknown {
  if (typeof tree === "number") return args[tree];
  const [name, ...parts] = tree;
  const values = parts.map((part) => evaluateTree(part, style, args));
  return apply(named.get(name), values.length > 1 ? style : "plain", values);
}

/** The part of a request before its arguments. */
function readHeading(text: string) {
  const [, entry, signature, style, , outputs = ""] = text.split(" ", 6);
  return {
    text,
    entry: Number(entry),
    signature: Number(signature),
    style,
    mutates: outputs.includes("mutate"),
    take: /take=(\d+)/.exec(outputs)?.[1],
  };
}

// Calls in a row share a heading, so it is parsed once. That keeps `call` small, and so quick for V8 to optimise.
let heading = readHeading("");

const after = (args: unknown[]) => (heading.mutates ? `\t${encode(args)}` : "");
const succeeded = (result: unknown, args: unknown[]) =>
  `ok ${encode(heading.take ? firstItems(result, Number(heading.take)) : result)}${after(args)}`;
const failed = (error: unknown, args: unknown[]) =>
  `${error instanceof Misfit ? "misfit" : "error"} ${JSON.stringify(describeError(error))}${after(args)}`;

async function settled(result: Promise<unknown>, args: unknown[]): Promise<string> {
  try {
    return succeeded(await result, args);
  } catch (error) {
    return failed(error, args);
  }
}

export function call(request: string): string | Promise<string> {
  const start = request.search(/[[(]/);
  const text = request.slice(0, start);
  if (text !== heading.text) heading = readHeading(text);
  const args: unknown[] = (request[start] === "[" ? parseInRealm : evaluateInRealm)(request.slice(start));
  try {
    const tree = trees[heading.signature];
    const { style } = heading;
    const result = tree ? evaluateTree(tree, style, args) : apply(entries[heading.entry], style, args);
    return typeof result === "object" && types.isPromise(result)
      ? settled(result, args)
      : succeeded(result, args);
  } catch (error) {
    return failed(error, args);
  }
}
