// A worker's global object has hundreds of names that Node lacks. Some are a way out, and others, such as `name` and
// `self`, do not behave as a golfer's variables should.

const OF_THE_LANGUAGE =
  /^(globalThis|undefined|NaN|Infinity|eval|is(NaN|Finite)|parse(Int|Float)|(de|en)codeURI(Component)?|(un)?escape|Object|Function|Array|String|Number|Boolean|Symbol|BigInt|Math|JSON|Date|RegExp|Promise|Proxy|Reflect|Intl|Iterator|Temporal|Atomics|WebAssembly|(Weak)?(Map|Set)|WeakRef|FinalizationRegistry|ArrayBuffer|DataView|(Big)?(Int|Uint|Float)\d+(Clamped)?Array|(Aggregate|Eval|Range|Reference|Syntax|Type|URI)?Error)$/;

const ALSO_IN_NODE =
  /^(console|atob|btoa|Text(En|De)coder|URL(SearchParams)?|structuredClone|queueMicrotask|performance|crypto|(set|clear)(Timeout|Interval))$/;

/** A runtime has set these itself. */
const OF_A_RUNTIME = /^(Buffer|process|require|global|setImmediate)$/;

const isKept = (name: string) =>
  [OF_THE_LANGUAGE, ALSO_IN_NODE, OF_A_RUNTIME].some((kept) => kept.test(name));

/** Leaves what Node has too, as ordinary variables. The frame's policy forbids the network in any case. */
export function keepOnlyBuiltIns(): void {
  const kept = new Map<string, unknown>();
  for (let holder: object = globalThis; holder !== Object.prototype; holder = Object.getPrototypeOf(holder))
    for (const name of Object.getOwnPropertyNames(holder)) {
      if (OF_THE_LANGUAGE.test(name)) continue;
      if (isKept(name) && !kept.has(name)) kept.set(name, Reflect.get(globalThis, name));
      Reflect.deleteProperty(holder, name);
    }
  for (const [name, value] of kept)
    Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
}
