// Runs in the challenge's process: the calls that the harness makes into each kind of file.
import type { CallTree } from "../../model/signature.ts";
import { grouped } from "../../text/phrases.ts";
import type { Formats } from "../hooks.ts";
import { sfc32 } from "../sfc32.ts";
import { CodeFault, type Guard, guarded, guardedMap, guardedSteps } from "./guard.ts";
import type { CaseCall, Operation } from "./messages.ts";

export type Exports = Record<string, unknown>;

const MAX_DOMAIN = 1_000_000;
const MAX_DEPTH = 64;

/** A copy that can be sent. Challenge code may change a value after giving it, or give one that is not data. */
function copyOf(value: unknown, depth = 0): unknown {
  if (typeof value === "function" || typeof value === "symbol") return {};
  if (typeof value !== "object" || value === null) return value;
  if (depth > MAX_DEPTH) throw new CodeFault("gave a value that contains itself, or is nested too deeply");
  if (Array.isArray(value)) return value.map((item) => copyOf(item, depth + 1));
  if (value instanceof Uint8Array) return Buffer.from(value);
  if (value instanceof Promise) throw new CodeFault("gave a promise. Its functions must not be async");
  const entries = value instanceof Map ? [...value] : Object.entries(value);
  return Object.fromEntries(entries.map(([key, item]) => [key, copyOf(item, depth + 1)]));
}

function exported(exports: Exports, name = "default"): (...args: unknown[]) => unknown {
  const value = exports[name];
  if (typeof value === "function") return value as (...args: unknown[]) => unknown;
  throw new CodeFault(`must export a function ${name === "default" ? "by default" : `named ${name}`}`);
}

/** A hook may also be exported by its name, as it is defined in other languages. */
const hookIn = (exports: Exports, name: string) => exported(exports, name in exports ? name : "default");

function generate(exports: Exports, guard: Guard, state: Uint8Array, count: number): unknown[] {
  const random = sfc32(state);
  const inputs: unknown[] = [];
  if (!("all" in exports)) {
    const draw = exported(exports);
    guardedSteps(
      guard,
      (index) => inputs.push(copyOf(draw(random, count > 1 ? index / (count - 1) : 1))) < count,
    );
    return inputs;
  }
  const domain = guarded(guard, () =>
    (exported(exports, "all")(random) as Iterable<unknown>)[Symbol.iterator](),
  );
  guardedSteps(guard, () => {
    const next = domain.next();
    if (next.done || inputs.push(copyOf(next.value)) <= MAX_DOMAIN) return !next.done;
    throw new CodeFault(`gives over ${grouped(MAX_DOMAIN)} inputs from all(). Draw random ones instead`);
  });
  return inputs;
}

function evaluate(exports: Exports, tree: CallTree | number, values: readonly unknown[]): unknown {
  if (typeof tree === "number") return values[tree];
  const [name, ...parts] = tree;
  return exported(exports, name)(...parts.map((part) => evaluate(exports, part, values)));
}

function listFormats(exports: Exports): unknown[] {
  const formats = exports.default;
  if (typeof formats !== "object" || formats === null)
    throw new CodeFault("must export its formats by default");
  const others = Object.entries(formats as Formats<unknown>).map(([name, format]) => {
    if (typeof format?.convert === "function") return { name, params: copyOf(format.params) };
    throw new CodeFault(`is incomplete: the format "${name}" needs a convert function`);
  });
  return [exports.standard === undefined ? undefined : String(exports.standard), others];
}

export function perform(operation: Operation, exports: Exports, guard: Guard): unknown[] {
  // Calls in one batch may share their values, and challenge code may change its arguments.
  const each = (calls: CaseCall[], work: (call: CaseCall, input: unknown[]) => unknown) =>
    guardedMap(guard, calls, (call) => copyOf(work(call, copyOf(call.input) as unknown[])));
  switch (operation.name) {
    case "load":
      return [];
    case "listFormats":
      return guarded(guard, () => listFormats(exports));
    case "generate":
      return generate(exports, guard, operation.state, operation.count);
    case "solve":
    case "validate":
      return each(operation.calls, ({ tree }, input) =>
        tree ? evaluate(exports, tree, input) : exported(exports)(...input),
      );
    case "check":
      return each(operation.calls, ({ output, expected }, input) =>
        exported(exports)({
          input,
          output: copyOf(output),
          expected: copyOf(expected),
          ...operation.claimant,
        }),
      );
    case "outcomes":
      return each(operation.calls, (_, input) => hookIn(exports, "outcomes")(...input));
    case "variants": {
      const { text, language } = operation.source;
      return [guarded(guard, () => copyOf(hookIn(exports, "variants")(text, language)))];
    }
    case "score": {
      const { source, size, calls } = operation;
      const results = calls.map(({ input, output }) => [input, output]);
      return [
        guarded(guard, () => copyOf(hookIn(exports, "score")(source.text, source.language, size, results))),
      ];
    }
    case "convert":
      return each(operation.calls, (_, input) =>
        (exports.default as Formats<unknown>)[operation.format]?.convert(input),
      );
    case "draw":
      return each(operation.calls, ({ output }, input) => exported(exports)(input, copyOf(output)));
  }
}
