// `node:util` in a worker. Values are printed by Node's own code.
export { format, formatWithOptions, inspect } from "node-inspect-extracted";

const hasTag = (pattern: RegExp) => (value: unknown) =>
  typeof value === "object" && pattern.test(Object.prototype.toString.call(value));

export const types = {
  isTypedArray: (value: unknown) => ArrayBuffer.isView(value) && !(value instanceof DataView),
  isMap: (value: unknown) => value instanceof Map,
  isSet: (value: unknown) => value instanceof Set,
  isPromise: (value: unknown) => value instanceof Promise,
  isStringObject: (value: unknown) => value instanceof String,
  isArgumentsObject: hasTag(/ Arguments]/),
  isBoxedPrimitive: hasTag(/ (String|Number|Boolean|BigInt|Symbol)]/),
};
